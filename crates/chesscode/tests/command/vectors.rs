//! One input of each kind that people really have.

use crate::run;

#[test]
fn every_kind_of_input_gives_its_output_or_names_its_fault() {
    let folder = tempfile::tempdir().unwrap();
    let image = folder.path().join("out.svg");
    for line in include_str!("../data/commands.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let words = case["args"].as_array().unwrap().iter().map(|word| word.as_str().unwrap());
        let arguments: Vec<&str> = words
            .map(|word| if word == "out.svg" { image.to_str().unwrap() } else { word })
            .collect();
        let outcome = run(&arguments, case["stdin"].as_str().unwrap());
        match case["error"].as_str() {
            Some(word) => {
                assert!(outcome.status == 1 && outcome.err.contains(word), "{line} {outcome:?}")
            }
            None => assert_eq!(
                (outcome.status, Some(outcome.out.as_str())),
                (0, case["stdout"].as_str()),
                "{line} {outcome:?}"
            ),
        }
        if arguments[0] == "render" {
            assert_eq!(
                std::fs::read_to_string(&image).unwrap().matches("<use").count(),
                9,
                "{line}"
            );
            std::fs::remove_file(&image).unwrap();
        }
    }
}
