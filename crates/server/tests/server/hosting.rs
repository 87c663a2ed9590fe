//! What an operator sees.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};
use std::time::Duration;

use mancala_server::Config;
use tempfile::TempDir;

use crate::database::{Database, on_both_databases};
use crate::embedded::with_server;
use crate::peer::{Peer, get, request, sow};
use crate::process::{Process, command};

/// What a server says as it refuses to start.
pub fn refusal(command: &mut Command) -> String {
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(child.stderr.take().unwrap()).lines().map_while(Result::ok);
    let mut said = String::new();
    for line in lines {
        said += &line;
        // Or the test would wait for ever.
        if line.contains(" address=") {
            child.kill().unwrap();
        }
    }
    assert_eq!(child.wait().unwrap().code(), Some(1), "{said}");
    said
}

#[tokio::test]
async fn with_no_set_up_it_is_healthy_and_counts_what_happens() {
    let folder = TempDir::new().unwrap();
    let mut bare = Command::new(env!("CARGO_BIN_EXE_mancala-server"));
    bare.args(["--listen", "127.0.0.1:0"]).current_dir(&folder);
    let server = Process::run(bare.env_remove("MANCALA_DATABASE"));
    assert!(folder.path().join("mancala.sqlite").is_file());
    assert!(get(&server, "/healthz").contains("200 OK"));
    assert!(request(&server, "OPTIONS", "/healthz").contains("200 OK"));
    assert!(get(&server, "/?join=123456").contains("Open the Mancala app"));
    assert!(get(&server, "/app.wasm").contains("404 Not Found"));
    assert!(get(&server, "/ws").contains("400 Bad Request"));

    let (mut south, _north) = Peer::pair(&server, &server).await;
    south.ask(sow(1, 1, 1)).await;
    south.ask(sow(2, 2, 1)).await;
    let metrics = get(&server, "/metrics");
    assert!(metrics.contains("mancala_moves_total 1\n"), "{metrics}");
    assert!(metrics.contains("mancala_rooms_in_use 1\n"));
    assert!(metrics.contains("mancala_errors_total{code=\"out_of_turn\"} 1\n"));
}

#[test]
fn the_web_build_is_served_compressed_and_nothing_beside_it() {
    let (folder, database) = (TempDir::new().unwrap(), Database::sqlite());
    let web = folder.path().join("web");
    assert!(refusal(command(&database.url).arg("--web").arg(&web)).contains("index.html"));

    fs::create_dir(&web).unwrap();
    fs::write(folder.path().join("private"), "private").unwrap();
    fs::write(web.join("index.html"), "<p>Mancala".repeat(1000)).unwrap();
    fs::write(web.join("app.wasm"), "whole").unwrap();
    fs::write(web.join("app.wasm.gz"), "packed beforehand").unwrap();
    let server = Process::run(command(&database.url).arg("--web").arg(&web));
    let page = get(&server, "/?join=123456");
    assert!(page.contains("content-encoding: gzip") && page.len() < 2000);
    for header in [
        "cache-control: no-cache",
        "x-content-type-options: nosniff",
        "referrer-policy: no-referrer",
    ] {
        assert!(page.contains(header), "{header}");
    }
    let code = get(&server, "/app.wasm");
    assert!(code.contains("application/wasm") && code.ends_with("packed beforehand"));
    assert!(get(&server, "/../private").contains("404 Not Found"));
}

#[test]
fn phone_apps_are_named_in_the_files_that_phones_ask_for() {
    const ANDROID: &str = "/.well-known/assetlinks.json";
    const IOS: &str = "/.well-known/apple-app-site-association";
    let database = Database::sqlite();
    let file =
        |app: &str, path| get(&Process::run(command(&database.url).args(["--app", app])), path);

    let android = format!("org.example.game={}", "0a".repeat(32));
    let links = file(&android, ANDROID);
    assert!(links.contains("content-type: application/json"));
    assert!(links.contains(r#""package_name":"org.example.game""#), "{links}");
    assert!(links.contains(&format!(r#"["{}"]"#, ["0A"; 32].join(":"))));
    assert!(file(&android, IOS).contains("404 Not Found"));
    let association = file("ABCDE12345.org.example.game", IOS);
    assert!(association.contains(r#"{"applinks":{"details":[{"appIDs":["ABCDE12345.org.example"#));

    for (app, cause) in [("org.example.game", "TEAM.BUNDLE"), ("org.example=0Ü", "64 hex digits")]
    {
        let output = command(&database.url).args(["--app", app]).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{app}");
    }
}

#[test]
fn two_servers_cannot_share_a_file() {
    let database = Database::sqlite();
    let _first = Process::start(&database.url);
    assert!(refusal(&mut command(&database.url)).contains("another server"));
}

async fn a_newer_schema_is_refused(database: Database) {
    drop(Process::start(&database.url));
    let upgrade = if database.is_postgres() {
        "INSERT INTO migrations VALUES (99)"
    } else {
        "PRAGMA user_version = 99"
    };
    database.run(upgrade).await;
    assert!(refusal(&mut command(&database.url)).contains("newer server (schema 99)"));
}
on_both_databases!(a_newer_schema_is_refused);

#[cfg(unix)]
#[tokio::test]
async fn a_stop_signal_says_goodbye_and_exits_cleanly() {
    use futures_util::StreamExt;
    use tokio_tungstenite::tungstenite::Message;
    const SERVICE_RESTART: u16 = 1012;

    let database = Database::sqlite();
    let mut server = Process::start(&database.url);
    let (mut peer, _) = Peer::greet(&server, crate::peer::create(1)).await;
    let signal = format!("kill -TERM {}", server.child.id());
    Command::new("sh").args(["-c", &signal]).status().unwrap();
    let Some(Ok(Message::Close(Some(goodbye)))) = peer.0.next().await else {
        panic!("no goodbye");
    };
    assert_eq!(u16::from(goodbye.code), SERVICE_RESTART);
    drop(peer);
    assert!(server.child.wait().unwrap().success());
    assert!(server.kill().contains("stopped cleanly=true"));
}

#[cfg(unix)]
#[tokio::test]
async fn a_full_disk_is_unhealthy() {
    let database = Database::sqlite();
    // No file of the server's can pass 300 kB.
    let mut limited = Command::new("sh");
    limited.args(["-c", r#"trap '' XFSZ; ulimit -f 600; exec "$@""#, "sh"]);
    let plain = command(&database.url);
    let server = Process::run(limited.arg(plain.get_program()).args(plain.get_args()));
    assert!(get(&server, "/healthz").contains("200 OK"));
    let mut rooms = 0;
    while Peer::greet(&server, crate::peer::create(rooms)).await.1["type"] == "state" {
        rooms += 1;
    }
    assert!(rooms < 100 && get(&server, "/healthz").contains("503 Service"), "{rooms}");
}

#[cfg(unix)]
#[tokio::test]
async fn a_file_that_another_program_has_locked_holds_up_neither_answers_nor_a_stop() {
    let database = Database::sqlite();
    let mut server = Process::start(&database.url);
    let (mut south, _north) = Peer::pair(&server, &server).await;
    let other = rusqlite::Connection::open(&database.url).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_eq!(south.ask(sow(1, 1, 1)).await["code"], "unavailable");
    assert!(get(&server, "/healthz").contains("503 Service"));
    Command::new("kill").args(["-TERM", &server.child.id().to_string()]).status().unwrap();
    assert!(server.child.wait().unwrap().success());
}

#[test]
fn a_server_inside_an_app_keeps_its_metrics_to_itself() {
    with_server(
        |_| {},
        async |server| {
            assert!(get(server, "/metrics").contains("404 Not Found"));
            assert!(get(server, "/healthz").ends_with("\r\n\r\nok\n"));
        },
    );
}

#[test]
fn a_busy_connection_is_told_that_it_will_close_and_loses_no_answer() {
    let configure = |config: &mut Config| config.keep_alive = Duration::from_millis(200);
    with_server(configure, async |server| {
        let stream = TcpStream::connect(server.address()).unwrap();
        let mut lines = BufReader::new(&stream).lines().map(Result::unwrap);
        loop {
            (&stream).write_all(b"GET /healthz HTTP/1.1\r\nHost: mancala\r\n\r\n").unwrap();
            let head = Vec::from_iter(lines.by_ref().take_while(|line| !line.is_empty()));
            assert_eq!(lines.next().as_deref(), Some("ok"), "{head:?}");
            if head.iter().any(|line| line == "connection: close") {
                break;
            }
        }
        assert_eq!(lines.next(), None);
    });
}

#[test]
fn an_old_connection_still_finishes_a_download_or_becomes_a_websocket() {
    let folder = TempDir::new().unwrap();
    let page = "x".repeat(8 << 20);
    fs::write(folder.path().join("index.html"), &page).unwrap();
    let configure = |config: &mut Config| {
        config.keep_alive = Duration::ZERO;
        config.web = Some(folder.path().into());
    };
    with_server(configure, async |server| {
        let mut stream = TcpStream::connect(server.address()).unwrap();
        stream.write_all(b"GET / HTTP/1.1\r\nHost: mancala\r\n\r\n").unwrap();
        let response = std::io::read_to_string(stream).unwrap();
        assert!(response.contains("connection: close") && response.ends_with(&page));

        let (mut south, _north) = Peer::pair(server, server).await;
        assert_eq!(south.ask(sow(1, 1, 1)).await["type"], "state");
    });
}
