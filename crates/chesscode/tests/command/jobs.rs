//! Long input on several cores.

use std::io::{BufRead, BufReader, Write};

use crate::{command, run};

#[test]
fn any_number_of_jobs_gives_the_same_lines_and_remarks_in_the_same_order() {
    let odd = [
        "k7/8/8 w",
        "\"k7/8/8/8/8/8/8/7K\"",
        "[Event \"?\"]\n\n1. e4 e5 *\n",
        "k7/8/8/8/8/8/8/7K w K - 0 1",
    ];
    let line = |number: usize| match number % 997 {
        0 => format!("{}\n", odd[number / 997 % odd.len()]),
        _ => format!("r3k3/8/8/8/8/8/8/7K b q - {} {number}\n", number % 50),
    };
    let input: String = (1..20_000).map(line).collect();
    for code in ["fen", "lichess", "pieces"] {
        let [one, many] =
            ["1", "5"].map(|jobs| run(&["convert", "--to", code, "--jobs", jobs], &input));
        assert_eq!((one.out.lines().count(), one.status), (19_999, 1));
        assert!(one.out == many.out && one.err == many.err, "{code}");
        assert!(code != "fen" || one.out.ends_with(&line(19_999)));
    }
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let mut child = command(&["convert", "--to", "fairy", "--jobs", "4"]).spawn().unwrap();
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for question in ["k7/8/8/8/8/8/8/7K w - - 0 1", "k7/8/8/8/8/8/8/7K", "White: Kh1; Black: Ka8"] {
        writeln!(input, "{question}").unwrap();
        assert_eq!(output.next().unwrap().unwrap(), "k7/8/8/8/8/8/8/7K");
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn messages_and_sizes_do_not_depend_on_the_jobs_either() {
    let texts: String = (0..1500).map(|number| format!("GATE {number}\n")).collect();
    let boards = run(&["encode", "--lines", "--jobs", "3"], &texts).out;
    assert_eq!(
        run(&["decode", "--lines", "--scheme", "classic", "--jobs", "3"], &boards).out,
        texts
    );
    let [one, many] = ["1", "3"].map(|jobs| run(&["sizes", "--jobs", jobs], &boards).out);
    assert!(one == many && one.contains("1500 positions"), "{many}");
}
