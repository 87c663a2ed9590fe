use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use ipnet::IpNet;
use mancala_server::{Config, PhoneApp, Rate, Server, StartError};
use tracing::{Level, info};

/// Referees Mancala's online games, and serves its web build.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// The address and port to listen on
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:7878")]
    listen: SocketAddr,
    /// A SQLite file or a postgres:// URL [default: $MANCALA_DATABASE, or else mancala.sqlite]
    #[arg(long, value_name = "URL")]
    database: Option<String>,
    /// The folder of the web build [default: dist/web, or web beside this program]
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
    /// The address or network of a proxy whose X-Forwarded-For is believed; may be repeated
    #[arg(long, value_name = "ADDR", value_parser = network)]
    trust_proxy: Vec<IpNet>,
    /// The most connections to hold at once
    #[arg(long, value_name = "N", default_value_t = Config::DEFAULT_MAX_CONNECTIONS)]
    max_connections: usize,
    /// The most connections from one address
    #[arg(long, value_name = "N", default_value_t = Config::DEFAULT_CONNECTIONS_AN_ADDRESS)]
    connections_an_address: usize,
    /// How many wrong codes one address may try: at once, and then each minute
    #[arg(long, value_name = "N,N", default_value_t = Config::DEFAULT_WRONG_CODES)]
    wrong_codes: Rate,
    /// Likewise the rooms and tournaments that it may create
    #[arg(long, value_name = "N,N", default_value_t = Config::DEFAULT_NEW_ROOMS)]
    new_rooms: Rate,
    /// Likewise the messages that it may send
    #[arg(long, value_name = "N,N", default_value_t = Config::DEFAULT_MESSAGES)]
    messages: Rate,
    /// A phone app that may open invitations: PACKAGE=FINGERPRINT for Android, or TEAM.BUNDLE for
    /// iOS; may be repeated
    #[arg(long, value_name = "APP")]
    app: Vec<PhoneApp>,
    /// The least that is logged: error, warn, info or debug
    #[arg(long, value_name = "LEVEL", default_value = "info", value_parser = level)]
    log: Level,
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let one_address = text.parse::<IpAddr>().map(IpNet::from);
    let network = one_address.or_else(|_| text.parse());
    network.map_err(|_| "expected an address such as 10.0.0.1, or a network such as 10.0.0.0/8")
}

/// There is no `trace`, at which libraries would log whole messages, tokens and all.
fn level(text: &str) -> Result<Level, &'static str> {
    let level = text.parse().ok().filter(|&level| level != Level::TRACE);
    level.ok_or("expected error, warn, info or debug")
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("error: {cause}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: Arguments) -> Result<(), StartError> {
    let logs = tracing_subscriber::fmt().with_max_level(arguments.log);
    let logs = logs.with_ansi(false).with_target(false);
    logs.with_writer(std::io::stderr).init();

    let from_environment = std::env::var("MANCALA_DATABASE").ok();
    let database = arguments.database.or(from_environment);
    let database = database.unwrap_or_else(|| "mancala.sqlite".into());
    let config = Config {
        web: arguments.web.or_else(mancala_server::find_web_build),
        proxies: arguments.trust_proxy,
        max_connections: arguments.max_connections,
        apps: arguments.app,
        metrics: true,
        connections_an_address: arguments.connections_an_address,
        wrong_codes: arguments.wrong_codes,
        new_rooms: arguments.new_rooms,
        messages: arguments.messages,
        ..Config::new(arguments.listen, database)
    };
    let web = config.web.clone();

    let mut signals = tokio::runtime::Builder::new_current_thread();
    let signals = signals.enable_io().build()?;
    let stop = signals.block_on(async { stop_signal() })?;
    let server = Server::start(config)?;
    info!(?web, address = %server.address(), "listening");
    signals.block_on(stop);
    Ok(())
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = Option<()>>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            received = interrupt.recv() => received,
            received = terminate.recv() => received,
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> std::io::Result<impl Future<Output = Option<()>>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await })
}
