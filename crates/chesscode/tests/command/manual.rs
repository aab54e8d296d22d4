//! The `console` examples of the README and the manual print what they show.
#![cfg(unix)]

use std::{env, fs, path::Path, process::Command};

#[test]
fn the_examples_print_what_they_show() {
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let pages = fs::read_dir(checkout.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let program = Path::new(env!("CARGO_BIN_EXE_chesscode")).parent().unwrap();
    let (path, mut count) = (format!("{}:{}", program.display(), env::var("PATH").unwrap()), 0);
    for page in pages
        .filter(|page| page.extension().is_some_and(|ending| ending == "md"))
        .chain([checkout.join("README.md")])
    {
        let folder = tempfile::tempdir().unwrap();
        let text = fs::read_to_string(&page).unwrap();
        for block in text.split("```console").skip(1) {
            for example in block.split("\n```").next().unwrap().split("\n$ ").skip(1) {
                let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
                // A page gives a file by showing it.
                if let Some(name) = line.strip_prefix("cat ").filter(|name| !name.contains(' ')) {
                    fs::write(folder.path().join(name), format!("{shown}\n")).unwrap();
                    continue;
                }
                let output = Command::new("sh")
                    .args(["-c", line])
                    .env("PATH", &path)
                    .current_dir(&folder)
                    .output()
                    .unwrap();
                let is_remark = |line: &&str| {
                    ["note: ", "warning: ", "offer: ", "error: ", "line "]
                        .iter()
                        .any(|kind| line.starts_with(kind))
                };
                let (remarks, results): (Vec<_>, Vec<_>) = shown.lines().partition(is_remark);
                let [printed, said] =
                    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
                let fails = remarks
                    .iter()
                    .any(|remark| remark.starts_with("error") || remark.starts_with("line"));
                assert_eq!(
                    (output.status.code(), printed.trim_end()),
                    (Some(fails.into()), results.join("\n").trim_end()),
                    "{}: {line}",
                    page.display()
                );
                assert!(remarks.iter().all(|remark| said.contains(remark)), "{line}: {said}");
                count += 1;
            }
        }
    }
    assert!(count > 10, "only {count} examples were found");
}
