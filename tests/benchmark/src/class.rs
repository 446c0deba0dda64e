//! Times the marking of a whole class, and watches the checker's own memory.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Result, ensure};

use crate::workloads::Problem;
use crate::{Stopwatch, heading, row};

pub fn run(problem: &Problem, watch: &Stopwatch, out: &mut impl Write) -> Result<()> {
    writeln!(out)?;
    heading(&format!("A class of {} | Students | ms a file | MiB", problem.name), 1, out)?;
    for (form, count) in [("--csv", 20), ("--class --out", 20), ("--class --out", 200)] {
        let (count, folder) = (watch.effort.at_most(count), watch.c("class"));
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(folder.join("download"))?;
        let mut checker = Command::new(watch.rust("side_by_side"));
        checker.arg(problem.name).current_dir(&folder).stdout(Stdio::null()).stderr(Stdio::null());
        for id in 0..count {
            let file = format!("download/student_{id}_1_{}", problem.c_file);
            fs::copy(watch.c(problem.name).with_extension("c"), folder.join(&file))?;
            checker.args((form == "--csv").then_some(file));
        }
        checker.args(if form == "--csv" {
            &["--csv"][..]
        } else {
            &["--class", "download", "--out", "marks"]
        });

        // The stopwatch would count the compilers too.
        let (start, mut child, mut kibibytes) = (Instant::now(), checker.spawn()?, 0.0);
        while child.try_wait()?.is_none() {
            let status =
                fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
            let peak = status.split_whitespace().skip_while(|word| *word != "VmHWM:").nth(1);
            kibibytes = peak.and_then(|it| it.parse().ok()).unwrap_or(kibibytes);
            thread::sleep(Duration::from_millis(20));
        }
        ensure!(child.wait()?.success(), "our C version fails the checker");
        let each = start.elapsed().as_millis() / count as u128;
        row(&format!("`{form}` | {count} | {each} | {:.1}", kibibytes / 1024.0), out)?;
    }
    Ok(())
}
