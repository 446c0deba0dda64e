//! With no file, the checker compares our C with our Rust. Its counts are held against a record
//! that the C keeps of its own runs, and against the four Rust programs themselves.

use std::collections::BTreeSet;
use std::fs;

use test_support::Run;

use crate::{Desk, assert_says, problems, run_without_input};

const SAMPLE_PUZZLE: &str = "25 12 6 10 32 8\n44\n";

/// Runs the checker with our C program replaced by a shell script, which can record or spoil its
/// runs. In `script`, `$c` is the real program, and `$desk` is the desk's folder.
fn check_with_c_replaced(desk: &Desk, script: &str, arguments: &[&str]) -> Run {
    let folder = desk.folder().display();
    desk.write("script", &format!("#!/bin/sh\nc=$0.real\ndesk='{folder}'\n{script}\n"));

    // After it has compiled the program, this compiler renames it and puts the script in its
    // place. The empty loop leaves the last argument in `$output`.
    let compiler = format!(
        r#"cc "$@" || exit
        for output; do :; done
        case $output in */program)
            mv "$output" "$output.real" && cp '{folder}/script' "$output" && chmod +x "$output"
        esac"#
    );
    check_with_compiler(desk, &compiler, arguments)
}

/// Runs the checker with the shell script `compiler` as its C compiler.
fn check_with_compiler(desk: &Desk, compiler: &str, arguments: &[&str]) -> Run {
    desk.write("compiler", compiler);
    let run = run_without_input(desk.command(arguments).env("CC", "sh compiler"));
    desk.assert_tidy();
    run
}

/// The start of a script, which keeps each input in a file of its own, `$input`.
const KEEP_THE_INPUT: &str = r#"mkdir -p "$desk/inputs"
    input=$(mktemp "$desk/inputs/XXXXXXXX")
    cat > "$input""#;

fn kept_inputs(desk: &Desk) -> Vec<String> {
    let files = fs::read_dir(desk.path("inputs")).unwrap();
    files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect()
}

#[test]
fn the_count_is_of_different_inputs_on_which_the_two_programs_print_the_same() {
    for problem in problems() {
        let desk = Desk::new();
        // Where the real Rust program prints anything else, the run fails and is not counted.
        let rust = desk.shell(&format!("command -v {problem}")).out;
        let script = format!(
            r#"{KEEP_THE_INPUT}
            "$c" "$@" < "$input" > from_c
            '{}' "$@" < "$input" > from_rust
            cmp from_c from_rust && cat from_c"#,
            rust.trim()
        );
        let run = check_with_c_replaced(&desk, &script, &[problem]);

        let inputs = kept_inputs(&desk);
        let count = inputs.len();
        assert!(count > 10, "{problem}");
        assert_eq!(BTreeSet::from_iter(inputs).len(), count, "{problem} repeats an input");

        let line =
            format!("{problem}: C and Rust printed the same on {count} of {count} inputs.\n");
        assert_eq!((run.status, run.out), (Some(0), line));
    }
}

#[test]
fn one_more_space_lowers_the_count_by_the_inputs_that_get_it() {
    let desk = Desk::new();
    let script = format!(
        r#"{KEEP_THE_INPUT}
        "$c" < "$input"
        if grep -q '^2 3$' "$input"; then printf ' '; fi"#
    );
    let run = check_with_c_replaced(&desk, &script, &["find_operations"]);

    let inputs = kept_inputs(&desk);
    let spoilt = inputs.iter().filter(|input| input.starts_with("2 3\n")).count();
    assert!(spoilt > 1);

    let count = format!("the same on {} of {} inputs.", inputs.len() - spoilt, inputs.len());
    let shown = "they differ: 2 3 5 C | Rust + | + · (no line end) | (nothing)";
    assert_says(&run.out, &[&count, shown]);
    assert_eq!(run.status, Some(1));
}

#[test]
fn a_mistake_in_one_c_file_shows_in_its_problem_alone() {
    let compiler = r#"if [ -f find_operations.c ]; then
            sed 's/current - number/current + number/' find_operations.c > spoilt
            mv spoilt find_operations.c
        fi
        exec cc "$@""#;
    let run = check_with_compiler(&Desk::new(), compiler, &[]);
    assert_eq!(run.status, Some(1));

    for problem in problems() {
        let line = run.out.lines().find(|line| line.starts_with(problem)).expect(problem);
        let counts: Vec<usize> = line.split(' ').filter_map(|word| word.parse().ok()).collect();
        let [same, tried] = counts[..] else { panic!("{line}") };
        assert_eq!(same < tried, problem == "find_operations", "{line}");
    }
    assert_says(&run.out, &["2 3 -1 C | Rust · | -"]);
}

#[test]
fn a_given_input_is_shown_in_columns_headed_c_and_rust() {
    let desk = Desk::new();
    desk.write("input", SAMPLE_PUZZLE);
    let arguments = ["find_operations", "--input", "input"];

    let report = desk.check(&arguments, 0);
    assert_says(&report, &["C and Rust printed the same.", "C | Rust -*--+ | -*--+"]);

    let run = check_with_c_replaced(&desk, "echo '-*-++'", &arguments);
    assert_says(&run.out, &["C and Rust differ.", "C | Rust -*-++ | -*--+ | ^ first difference"]);
    assert_eq!(run.status, Some(1));
}

#[test]
fn the_right_output_with_a_bad_end_is_a_difference() {
    for (ending, words) in [
        ("echo sorry >&2; exit 3", "ended with status 3. On standard error, the C said: sorry"),
        ("kill -ABRT $$", "The C did not end normally."),
    ] {
        let desk = Desk::new();
        desk.write("input", SAMPLE_PUZZLE);
        let script = format!("\"$c\"; {ending}");
        let run = check_with_c_replaced(&desk, &script, &["find_operations", "--input", "input"]);

        assert_says(&run.out, &["C and Rust differ.", "-*--+ | -*--+", words]);
        assert_eq!(run.status, Some(1));
    }
}

#[test]
fn inputs_that_were_not_tried_are_not_counted() {
    let run = check_with_c_replaced(&Desk::new(), "sleep 100", &["dice_map", "--timeout", "0.1"]);
    assert_says(&run.out, &["dice_map: C and Rust differ.", "more were not tried."]);
    assert_eq!(run.status, Some(1));
}

#[test]
fn c_that_does_not_compile_is_status_1_and_no_compiler_is_status_2() {
    let desk = Desk::new();
    let compiler = r#"if [ -f dice_map.c ]; then echo '?' >> dice_map.c; fi; exec cc "$@""#;
    let run = check_with_compiler(&desk, compiler, &["dice_map"]);
    assert_says(&run.out, &["The C does not compile, so nothing was compared.", "error"]);
    assert_eq!(run.status, Some(1));

    let run = check_with_compiler(&desk, "exit 1", &[]);
    assert_says(&run.err, &["no working C compiler"]);
    assert_eq!(run.status, Some(2));
    assert_eq!(run.out, "");
}
