//! Builds a Java program, and finds the class that starts it.
//!
//! The tools run in the scratch folder, among copies of the sources. A file that was given alone
//! may also need other files from the student's own folder.

use std::ffi::OsString;
use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use itertools::Itertools;

use super::refusal::first_that_compiles;
use super::tools::{program_started_by, run_build_tool};
use crate::run::Program;
use crate::source::code::{bracketed, outermost};
use crate::source::{Source, file_name, is_word_letter};
use crate::submission::Submission;

/// The flags for `java`. A run is short, so Java should start soon, which it does best with the
/// G1 collector, and should spend little on making the code quicker.
const RUN_FLAGS: [&str; 6] = [
    "-XX:+UseG1GC",
    "-XX:ParallelGCThreads=1",
    "-XX:TieredStopAtLevel=1",
    "-XX:CompileThresholdScaling=20",
    "-XX:-UsePerfData",
    "-Xmx256m",
];

/// Compiles the sources, and gives the program that starts their main class. The submission gains
/// the files that javac has found beside the main one.
pub fn build(submission: &mut Submission) -> Result<Program> {
    let mut sources = save_under_class_names(submission)?;
    // A submission lists its main file first.
    let main = sources[0].clone();
    let package = package_of(&main);

    link_to_student_folder(submission, &package)?;
    compile(submission, &sources)?;

    let class_files = list_class_files(submission, &package);
    sources.extend(add_sources_that_javac_found(submission, &class_files, &main)?);

    let main_class = find_main_class(submission, &class_files, &main)?;
    let mut words = vec![OsString::from("java")];
    words.extend(java_arguments(submission));
    words.push(main_class.into());
    Ok(Program { sources, ..program_started_by(submission, words) })
}

/// Saves each source under the name of its public class, and gives the sources with those names.
/// Java insists on that name, but a course's website may have renamed the file.
fn save_under_class_names(submission: &Submission) -> Result<Vec<Source>> {
    let mut renamed = Vec::new();
    for source in &submission.sources {
        let class = find_public_class(source).unwrap_or(source.stem());
        let name = format!("{class}.java");
        fs::write(submission.folder().join(&name), &source.text)?;
        renamed.push(Source { name, text: source.text.clone() });
    }
    Ok(renamed)
}

/// The name of the public class, enum, record or interface that stands outside all braces.
fn find_public_class(source: &Source) -> Option<&str> {
    // Other words may stand between, as in `public non-sealed class Game`.
    let mut is_public = false;
    for (token, next_token) in outermost(&source.tokens()).into_iter().tuple_windows() {
        match token {
            "public" => is_public = true,
            "}" | ";" => is_public = false,
            "class" | "enum" | "record" | "interface" if is_public => return Some(next_token),
            _ => {}
        }
    }
    None
}

/// Whether the program starts at a `main` that only Java 25 and later accept, such as
/// `void main()`. Before that, it had to be `public static` and to take the arguments.
pub fn has_short_main(source: &Source) -> bool {
    let tokens = source.tokens();
    // The public class's own `main` is the one that starts the program, if it has one.
    let body = find_public_class(source).and_then(|class| body_of_class(&tokens, class));
    let mut forms = forms_of_main(body.unwrap_or_default());
    if forms.is_empty() {
        forms = forms_of_main(&tokens);
    }
    forms.contains(&MainForm::Short) && !forms.contains(&MainForm::Classic)
}

#[derive(PartialEq)]
enum MainForm {
    /// `public static void main(String[] args)`
    Classic,
    /// One that only Java 25 and later accept, such as `void main()`.
    Short,
}

/// The form of each `main` among these tokens at which a program could start.
fn forms_of_main(tokens: &[&str]) -> Vec<MainForm> {
    let mut forms = Vec::new();
    // A method's modifiers, name and parameters all lie in one piece between these signs.
    for piece in tokens.split(|token| [";", "{", "}"].contains(token)) {
        let Some(start) = piece.windows(3).position(|three| three == ["void", "main", "("]) else {
            continue;
        };
        let (modifiers, rest) = piece.split_at(start);
        let takes_arguments = rest.contains(&"String");
        let takes_nothing = rest.starts_with(&["void", "main", "(", ")"]);

        if takes_arguments && modifiers.contains(&"public") && modifiers.contains(&"static") {
            forms.push(MainForm::Classic);
        } else if takes_arguments || takes_nothing {
            forms.push(MainForm::Short);
        }
    }
    forms
}

/// The tokens between the braces of the class with this name, and those braces.
fn body_of_class<'a, 'b>(tokens: &'a [&'b str], class: &str) -> Option<&'a [&'b str]> {
    let heading = tokens.windows(2).position(|pair| pair == ["class", class])?;
    let brace = tokens[heading..].iter().position(|&token| token == "{")?;
    bracketed(&tokens[heading + brace..])
}

/// The parts of the name of a file's package: `["school", "dice"]` for `package school.dice;`.
fn package_of(source: &Source) -> Vec<&str> {
    let tokens = source.tokens();
    let Some(after_keyword) = tokens.strip_prefix(&["package"]) else { return Vec::new() };
    let name = after_keyword.iter().copied().take_while(|&token| token != ";");
    // The parts go into paths, where the `/` of the typo `com/example` would mean the root folder.
    name.filter(|token| token.chars().all(is_word_letter)).collect()
}

/// Lets javac find the classes that lie beside a file which was given alone.
///
/// For the package `school.dice`, javac looks in `beside/school/dice`. The student's folder may
/// have any name, so that path is made a link to it.
fn link_to_student_folder(submission: &Submission, package: &[&str]) -> Result<()> {
    let Some(student_folder) = submission.original_folder() else { return Ok(()) };

    let mut link = submission.build_path("beside");
    link.extend(package);
    if let Some(parent) = link.parent() {
        fs::create_dir_all(parent)?;
        symlink(student_folder, &link)?;
    }
    Ok(())
}

/// Runs javac, which writes a file for each class into the folder `classes`.
fn compile(submission: &Submission, sources: &[Source]) -> Result<()> {
    let mut javac = Command::new("javac");
    // javac is a Java program itself, and these two make it start sooner.
    javac.args(["-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1"]);
    javac.args(["-encoding", "UTF-8", "-nowarn"]);
    javac.args(["-sourcepath", "../beside"]); // That leads to the student's own folder.
    javac.arg("-d").arg(submission.build_path("classes"));
    javac.args(sources.iter().map(|source| &source.name).unique());
    run_build_tool(submission, &mut javac)?;
    Ok(())
}

/// The files that javac has written for a package, sorted by name.
fn list_class_files(submission: &Submission, package: &[&str]) -> Vec<PathBuf> {
    let mut folder = submission.build_path("classes");
    folder.extend(package);
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    entries.flatten().map(|entry| entry.path()).sorted().collect()
}

/// Adds to the submission the sources that javac found for itself, and returns them.
///
/// javac looks in the student's folder for any class that it was not given. So if it has written
/// `Die.class`, and that folder has a `Die.java`, we take that file to be part of the program.
fn add_sources_that_javac_found(
    submission: &mut Submission,
    class_files: &[PathBuf],
    main: &Source,
) -> Result<Vec<Source>> {
    let classes = class_files.iter().filter_map(|file| file.file_stem()?.to_str());
    let mut source_names = classes.map(|class| format!("{class}.java")).collect_vec();
    source_names.retain(|name| *name != main.name);

    // `adopt` appends to the sources each of these that exists in the student's folder.
    let count_before = submission.sources.len();
    submission.adopt(source_names.iter().map(String::as_str))?;
    Ok(submission.sources[count_before..].to_vec())
}

/// The class that starts the program. Of the classes that were compiled from the file `main`, it is
/// the first in which `java` finds a `main` method. The public class is tried before the others.
fn find_main_class(
    submission: &Submission,
    class_files: &[PathBuf],
    main: &Source,
) -> Result<String> {
    let classes_folder = submission.build_path("classes");
    let mut candidates: Vec<&str> = class_files
        .iter()
        .filter(|file| may_have_main_method(file, main))
        .filter_map(|file| class_name(file, &classes_folder))
        .collect();
    // This puts the public class first: it has the file's name, and `false` sorts before `true`.
    candidates.sort_by_key(|class| file_name(class) != main.stem());
    if has_short_main(main) {
        // Java before 25 refuses a `main` such as `void main()`. Another class's `main` must not
        // then be run in its place.
        candidates.truncate(1);
    }
    if candidates.is_empty() {
        // This will fail, but with Java's own words for what is missing.
        candidates.push(main.stem());
    }

    // A dry run looks for the `main` of a class, but does not call it. If every dry run fails, the
    // first failure is reported in the same way as a compile error.
    first_that_compiles(candidates, |class| {
        let mut java = Command::new("java");
        java.args(java_arguments(submission)).args(["--dry-run", class]);
        run_build_tool(submission, &mut java)?;
        Ok(class.to_owned())
    })
}

/// Whether a class was compiled from `source`, and has something called `main`. A class file
/// holds the name of its source and of each method as plain text.
fn may_have_main_method(class_file: &Path, source: &Source) -> bool {
    // Each name comes after two bytes that give its length.
    const NAME_MAIN: &str = "\x00\x04main";

    let bytes = fs::read(class_file).unwrap_or_default();
    let content = String::from_utf8_lossy(&bytes);
    content.contains(NAME_MAIN) && content.contains(&source.name)
}

/// The name by which `java` knows a class: `school/Game` for `classes/school/Game.class`.
fn class_name<'a>(class_file: &'a Path, classes_folder: &Path) -> Option<&'a str> {
    let relative_path = class_file.strip_prefix(classes_folder).ok()?;
    relative_path.to_str()?.strip_suffix(".class")
}

/// The arguments for `java` that come before the name of the class.
fn java_arguments(submission: &Submission) -> Vec<OsString> {
    let mut arguments = RUN_FLAGS.map(OsString::from).to_vec();
    arguments.push("-cp".into());
    arguments.push(submission.build_path("classes").into());
    arguments
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tempfile::TempDir;

    use super::{
        Source, Submission, find_public_class, has_short_main, link_to_student_folder, package_of,
    };

    #[test]
    fn the_public_class_is_named_whatever_its_modifiers() {
        for kind in ["class", "enum", "record", "interface"] {
            for modifiers in [
                "public",
                "final public",
                "public sealed",
                "public abstract non-sealed",
                "public strictfp",
                "public @Deprecated final",
            ] {
                let text = format!("class A {{ public class B {{}} }} {modifiers} {kind} C {{}}");
                let source = Source::decode("a.java", text.as_bytes());
                assert_eq!(find_public_class(&source), Some("C"), "{text}");
            }
        }
        let source = Source::decode("a.java", b"public void main() {} class Helper {}");
        assert_eq!(find_public_class(&source), None);
    }

    #[test]
    fn a_short_main_counts_only_where_the_program_starts() {
        for (text, expected) in [
            ("void main() {}", true),
            ("class A { static void main(String[] a) {} }", true),
            ("class A { public static void main() {} }", true),
            ("class A { CLASSIC } public class B { void main() {} }", true),
            ("class A { void main() {} } public class B { CLASSIC }", false),
            ("public class A { void main() {} CLASSIC }", false),
            ("class A { void main(int n) {} }", false),
        ] {
            let text = text.replace("CLASSIC", "static public void main(String... a) {}");
            let source = Source::decode("a.java", text.as_bytes());
            assert_eq!(has_short_main(&source), expected, "{text}");
        }
    }

    #[test]
    fn a_typo_in_the_package_line_keeps_the_link_in_the_scratch_folder() {
        let student_folder = TempDir::new().unwrap();

        for line in ["package com.example;", "package com/example;", "package /com/../example;"] {
            let mut submission = Submission::of_text("A.java", line).unwrap();
            submission.original = Some(student_folder.path().join("A.java"));

            // This comes first, so that a wrong name is never made into a link.
            let package = package_of(&submission.sources[0]);
            assert_eq!(package, ["com", "example"], "{line}");

            link_to_student_folder(&submission, &package).unwrap();
            let link = submission.build_path("beside/com/example");
            assert_eq!(fs::read_link(link).unwrap(), student_folder.path());
        }
    }
}
