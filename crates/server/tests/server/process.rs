//! A server in a process of its own, so that it can be killed.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};
use std::thread::{self, JoinHandle};

pub struct Process {
    pub address: SocketAddr,
    pub child: Child,
    log: Option<JoinHandle<String>>,
}

pub fn command(database: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mancala-server"));
    command.args(["--listen", "127.0.0.1:0", "--database", database]);
    command
}

impl Process {
    /// A server that believes the address that each test client gives itself.
    pub fn start(database: &str) -> Process {
        Process::run(command(database).args(["--trust-proxy", "127.0.0.1"]))
    }

    pub fn run(command: &mut Command) -> Process {
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stderr.take().unwrap()).lines();
        let mut log = String::new();
        let address = lines.by_ref().map_while(Result::ok).find_map(|line| {
            log += &line;
            line.split_once(" address=")?.1.parse().ok()
        });
        Process {
            address: address.unwrap_or_else(|| panic!("the server did not start: {log}")),
            child,
            log: Some(thread::spawn(move || {
                log.extend(lines.map_while(Result::ok).map(|line| line + "\n"));
                log
            })),
        }
    }

    /// Kills the server without warning, and returns its log.
    pub fn kill(&mut self) -> String {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
        let log = self.log.take().map(|log| log.join().unwrap());
        log.unwrap_or_default()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let log = self.kill();
        assert!(thread::panicking() || !log.contains("panicked"), "{log}");
    }
}
