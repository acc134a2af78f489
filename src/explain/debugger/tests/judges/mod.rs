//! Compiles and runs a solution as LeetCode would.
//!
//! Each judge reads a tree a line, in level order with 0 for a gap, and prints the answer for every x in
//! level order. Its `probe` prints its arguments on one line, between tabs.

use std::fs::{self, File};
use std::process::{self, Command};
use std::{env, io};

use super::Code;
use crate::tree::Tree;

const PLACE: &str = " The solution goes here.";

pub(super) struct Judge {
    file: &'static str,
    program: &'static str,
    /// Run in order. The last one is the solution.
    commands: &'static [&'static str],
    /// What calls `probe`.
    pub probe: &'static str,
}

impl Judge {
    /// `None` where the language is not installed, which CI does not allow.
    pub fn find(code: Code) -> Option<Self> {
        let (file, program, commands, probe): (_, _, &[_], _) = match code {
            Code::Python => ("judge.py", include_str!("judge.py"), &["python3 judge.py"], "probe"),
            Code::Java => {
                ("judge.java", include_str!("judge.java"), &["javac judge.java", "java Judge"], "Judge.probe")
            }
            Code::Cpp => {
                let commands = &["g++ -std=c++17 -Wall -Werror judge.cpp -o judge", "./judge"];
                ("judge.cpp", include_str!("judge.cpp"), commands, "probe")
            }
            Code::JavaScript => ("judge.cjs", include_str!("judge.js"), &["node judge.cjs"], "probe"),
            Code::Go => ("judge.go", include_str!("judge.go"), &["go run judge.go"], "probe"),
            Code::Rust => {
                let commands = &["rustc --edition 2021 -D warnings judge.rs", "./judge"];
                ("judge.rs", include_str!("judge.rs"), commands, "probe!")
            }
        };
        let tool = commands[0].split(' ').next().unwrap();
        // Some systems have a stub for a missing tool, so it must also answer.
        let version = Command::new(tool).arg(if code == Code::Go { "version" } else { "--version" }).output();
        if version.is_ok_and(|output| output.status.success()) {
            return Some(Self { file, program, commands, probe });
        }
        assert!(env::var_os("CI").is_none(), "{tool} is not installed");
        // The test harness would swallow `eprintln!`.
        io::Write::write_all(&mut io::stderr(), format!("skipped: {tool} is not installed\n").as_bytes())
            .unwrap();
        None
    }

    /// What the solution prints for these trees.
    pub fn run(&self, solution: &str, trees: &[Tree]) -> String {
        let folder = env::temp_dir().join(format!("{}-{}", self.file, process::id()));
        fs::create_dir_all(&folder).unwrap();
        let lines = self.program.lines().map(|line| if line.ends_with(PLACE) { solution } else { line });
        fs::write(folder.join(self.file), lines.collect::<Vec<_>>().join("\n")).unwrap();
        let input: String = trees.iter().map(|tree| format!("{tree}\n")).collect();
        let input = input.replace(['[', ']'], "").replace(',', " ").replace("null", "0");
        fs::write(folder.join("input"), input).unwrap();

        let mut printed = String::new();
        for command in self.commands {
            let mut words = command.split(' ');
            let tool = words.next().unwrap();
            let tool = tool.strip_prefix("./").map_or(tool.into(), |built| folder.join(built));
            let input = File::open(folder.join("input")).unwrap();
            let output = Command::new(tool).args(words).current_dir(&folder).stdin(input).output().unwrap();
            assert!(output.status.success(), "{command}: {}", String::from_utf8_lossy(&output.stderr));
            printed = String::from_utf8(output.stdout).unwrap();
        }
        fs::remove_dir_all(folder).unwrap();
        printed
    }
}
