//! The commands that the releases' docs show, run as `released.txt` has them.
#![cfg(unix)]

use std::{env, path::Path, process::Command};

#[test]
fn the_documented_commands_of_each_release_print_what_they_did() {
    let folder = tempfile::tempdir().unwrap();
    let programs = Path::new(env!("CARGO_BIN_EXE_merels")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), env::var("PATH").unwrap());
    let mut faults = Vec::new();
    for case in include_str!("released.txt").split("\n$ ").skip(1) {
        let mut lines = case.lines().filter(|line| !line.starts_with('#'));
        let command = lines.next().unwrap();
        let output = Command::new("sh")
            .args(["-c", &format!("exec 2>&1; {command}")])
            .current_dir(&folder)
            .env("PATH", &path)
            .output()
            .unwrap();
        let printed = String::from_utf8_lossy(&output.stdout);
        let in_order = lines.try_fold(&*printed, |rest, line| Some(rest.split_once(line)?.1));
        if !output.status.success() || in_order.is_none() || printed.contains("panicked") {
            faults.push(format!(
                "$ {case}\n{}; printed:\n{printed:.2000}",
                output.status
            ));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
