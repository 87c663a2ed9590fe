//! Whether the way to PostgreSQL is encrypted. TLS always checks the certificate and the host.

use std::net::IpAddr;

use tokio_postgres::Config;
use tokio_postgres::config::{Host, SslMode};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::error::StoreError;

const ADVICE: &str = "name the database's root certificate in SSL_CERT_FILE or, if it has no TLS \
    and you trust the network, put sslmode=disable in its URL";

/// Reads a database's URL, and settles on TLS or none: an attacker could refuse what is optional.
pub fn configure(url: &str) -> Result<(Config, MakeRustlsConnect), StoreError> {
    // The driver knows neither name, but `require` checks as much here.
    let url = ["sslmode=verify-full", "sslmode=verify-ca"]
        .iter()
        .fold(url.to_owned(), |url, mode| url.replace(mode, "sslmode=require"));
    let mut config: Config = url.parse()?;
    let is_plain = match config.get_ssl_mode() {
        SslMode::Disable => true,
        SslMode::Prefer => names_only_this_host(&config),
        _ => false,
    };
    if is_plain {
        config.ssl_mode(SslMode::Disable);
        // Never used, but unlike the system's roots these cannot be missing.
        return Ok((config, MakeRustlsConnect::with_webpki_roots()));
    }
    config.ssl_mode(SslMode::Require);
    let no_roots = |_| advise(StoreError("the system has no root certificates for TLS".into()));
    Ok((config, MakeRustlsConnect::with_native_certs().map_err(no_roots)?.0))
}

/// Adds what to do about a failure of TLS. Only its text tells that from the driver's other errors.
pub fn advise(failure: StoreError) -> StoreError {
    if failure.0.contains("TLS") { StoreError(format!("{failure}; {ADVICE}")) } else { failure }
}

/// No name is looked up, since its answer could change before the next connection.
fn names_only_this_host(config: &Config) -> bool {
    let is_loopback = |ip: &IpAddr| ip.to_canonical().is_loopback();
    let is_here = |host: &Host| match host {
        Host::Tcp(name) => {
            name.eq_ignore_ascii_case("localhost") || name.parse().is_ok_and(|ip| is_loopback(&ip))
        }
        #[cfg(unix)]
        Host::Unix(_) => true,
    };
    config.get_hosts().iter().all(is_here) && config.get_hostaddrs().iter().all(is_loopback)
}
