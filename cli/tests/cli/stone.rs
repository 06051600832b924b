//! The simulated stone, alone and with the app as its tablet.

use std::io::{BufRead, BufReader, Lines, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, ChildStdout};
use std::time::Duration;

use serde_json::{Value, json};

use crate::{command, refusal};

/// It ends when this is dropped, which closes its input.
struct Running {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Running {
    fn start(args: &str, data: &Path) -> Self {
        let mut child = command(args).args(["--json", "--data"]).arg(data).spawn().unwrap();
        Self { lines: BufReader::new(child.stdout.take().unwrap()).lines(), child }
    }

    fn tell(&mut self, line: impl std::fmt::Display) -> &mut Self {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
        self
    }

    fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        self.lines.by_ref().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).find(wanted).unwrap()
    }

    fn port(&mut self) -> u16 {
        self.until(|_| true)["port"].as_u64().unwrap().try_into().unwrap()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.wait().ok();
    }
}

struct Wire(BufReader<TcpStream>);

impl Wire {
    fn to(port: u16) -> Self {
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).unwrap();
        stream.set_read_timeout(Some(Duration::from_mins(1))).unwrap();
        Self(BufReader::new(stream))
    }

    fn hear(&mut self) -> String {
        let mut line = String::new();
        self.0.read_line(&mut line).unwrap();
        line.trim().into()
    }

    fn ask(&mut self, line: &str) -> String {
        writeln!(self.0.get_ref(), "{line}").unwrap();
        self.hear()
    }
}

#[test]
fn the_simulated_stone_obeys_only_a_bond_made_in_its_window_and_keeps_it_across_runs() {
    const HELLO: &str = "frame 01010044332211";
    let data = tempfile::tempdir().unwrap();
    {
        let mut stone = Running::start("stone --port 0", data.path());
        let mut wire = Wire::to(stone.port());
        assert_eq!(wire.hear(), "stone open Roundstone SIM");
        assert_eq!([HELLO, "resume", "pair"].map(|line| wire.ask(line)), ["refused", "refused", "ok"]);
        assert_eq!(["frame 0", "frame é1", "dance"].map(|line| wire.ask(line)), ["refused"; 3]);
    }
    let mut stone = Running::start("stone --port 0", data.path());
    let mut wire = Wire::to(stone.port());
    assert_eq!(wire.hear(), "stone shut Roundstone SIM");
    assert_eq!(["pair", "resume"].map(|line| wire.ask(line)), ["refused", "ok"]);
    assert!(wire.ask(HELLO).starts_with("frame 81010044332211"));

    assert_eq!(wire.ask("frame 020100070000002fff7c02"), "frame 820100");
    let look = stone.until(|look| look["state"] == "linked");
    assert_eq!(
        (&look["number"], &look["knight"], &look["offered"][0]),
        (&json!(47), &json!("blue"), &json!("friendship"))
    );
    stone.tell("place 22");
    assert!(wire.hear().ends_with("010007000000051602"), "the knight whose turn it is");
}

#[test]
fn a_port_in_use_is_refused_with_its_cause() {
    let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    assert!(refusal(&format!("stone --port {}", taken.local_addr().unwrap().port())).contains("another stone"));
}

#[test]
fn a_program_that_is_the_radio_can_pair_the_app_with_the_simulated_stone() {
    let data = tempfile::tempdir().unwrap();
    let mut stone = Running::start("stone --port 0", data.path());
    let mut wire = Wire::to(stone.port());
    wire.hear();
    let mut app = Running::start("play --radio", data.path());
    assert!(app.tell("{\"report\": 1}").until(|line| line["error"].is_string())["asked"] == true);
    app.tell("settings\npin=2468\npin-again=2468\nset-pin\ndone\nstone\npair");
    loop {
        let line = app.until(|line| line["op"].is_string() || line["screen"] == "stone-linked");
        let mut report = json!({"report": "done", "id": line["id"]});
        match line["op"].as_str() {
            None => return assert!(line["texts"].to_string().contains("Roundstone SIM is connected")),
            Some("find") => {
                report = json!({"report": "found", "id": line["id"], "address": "", "name": "Roundstone SIM"});
            }
            Some("secure") => assert_eq!(wire.ask("pair"), "ok"),
            Some("write") => {
                let hex: Vec<_> =
                    line["bytes"].as_array().unwrap().iter().map(|b| format!("{:02x}", b.as_u64().unwrap())).collect();
                let answer = wire.ask(&format!("frame {}", hex.concat()));
                let byte = |at| u8::from_str_radix(&answer[at..at + 2], 16).unwrap();
                let bytes: Vec<u8> = ("frame ".len()..answer.len()).step_by(2).map(byte).collect();
                app.tell(json!({"report": "received", "bytes": bytes}));
            }
            Some(_) => {}
        }
        app.tell(report);
    }
}
