//! Times the checker on one right file, as a student waits for it at each save.

use std::ffi::OsStr;
use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::stopwatch::workspace;
use crate::workloads::Problem;
use crate::{Stopwatch, heading, median, row};

/// The two builds that the checker cannot do without. `$1` is the source.
const COMPILES: &str = r#"for flag in -w -fsanitize=address,undefined; do
    ${CC:-cc} -g $flag "$1" -o "$1.out" || exit
done"#;

pub fn run(problems: &[&Problem], watch: &Stopwatch, out: &mut impl Write) -> Result<()> {
    let time = |program: &Path, arguments: &[&OsStr], times| -> Result<f64> {
        let laps = (0..watch.effort.at_most(times)).map(|_| watch.time(program, arguments, ""));
        let laps: Vec<_> = laps.try_collect()?;
        ensure!(laps.iter().all(|lap| lap.status == 0), "{program:?} fails on {arguments:?}");
        Ok(median(&laps))
    };
    let check = |problem: &str, files: &[&OsStr], times| {
        time(&watch.rust("side_by_side"), &[&[problem.as_ref()], files].concat(), times)
    };

    writeln!(out)?;
    heading("Our C | Its two compiles ms | 1 file ms | ÷ compiles | 20 files ms", 1, out)?;
    for &&Problem { name, .. } in problems {
        let file = watch.c(name).with_extension("c").into_os_string();
        let line = ["-c".as_ref(), COMPILES.as_ref(), "sh".as_ref(), &*file];
        let (compiles, one) = (time(Path::new("/bin/sh"), &line, 9)?, check(name, &[&file], 9)?);
        let class = check(name, &vec![&*file; watch.effort.at_most(20)], 1)?;
        row(
            &format!("{name} | {compiles:.0} | {one:.0} | {:.1} | {class:.0}", one / compiles),
            out,
        )?;
    }

    if problems.iter().any(|problem| problem.name == "dice_map") {
        writeln!(out)?;
        heading("A right dice_map in | 1 file ms", 1, out)?;
        for (language, extension) in [("Python", "py"), ("Java", "java")] {
            let file = workspace().join("tests/solutions/dice_map/plain");
            let time = check("dice_map", &[file.with_extension(extension).as_ref()], 5);
            let figure = time.map_or("does not run here".to_owned(), |time| format!("{time:.0}"));
            row(&format!("{language} | {figure}"), out)?;
        }
    }
    Ok(())
}
