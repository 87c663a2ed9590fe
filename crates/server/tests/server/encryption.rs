//! When the server insists on TLS to PostgreSQL.

use tempfile::NamedTempFile;

use crate::database::Database;
use crate::hosting::refusal;
use crate::peer::{Peer, create};
use crate::process::{Process, command};

/// The test's own database under the name of another host. `hostaddr` keeps it on loopback.
fn url_at(name: &str, database: &Database) -> String {
    format!("{}?hostaddr=127.0.0.1", database.url.replace("127.0.0.1", name))
}

async fn stores_a_room(server: &Process) -> bool {
    Peer::greet(server, create(1)).await.1["type"] == "state"
}

#[tokio::test]
#[ignore = "needs scripts/with-postgres"]
async fn a_hosted_databases_sslmode_is_taken_and_insists_on_tls() {
    let database = Database::postgres().await;
    let said = refusal(&mut command(&format!("{}?sslmode=verify-full", database.url)));
    assert!(said.contains("server does not support TLS"), "{said}");
}

#[tokio::test]
#[ignore = "needs scripts/with-postgres"]
async fn only_this_host_is_reached_in_the_clear_unless_the_url_says_so() {
    let database = Database::postgres().await;
    let far = url_at("db.test", &database);
    for url in [far.clone(), format!("{far}&sslmode=prefer"), url_at("192.0.2.1", &database)] {
        let said = refusal(&mut command(&url));
        assert!(
            said.contains("does not support TLS") && said.contains("sslmode=disable"),
            "{said}"
        );
    }
    let near = ["localhost", "[::1]"].map(|name| url_at(name, &database));
    for url in near.into_iter().chain([format!("{far}&sslmode=disable")]) {
        assert!(stores_a_room(&Process::start(&url)).await, "{url}");
    }
    let said = refusal(&mut command(&database.url.replace("/test_", "/missing_")));
    assert!(said.contains("does not exist") && !said.contains("sslmode"), "{said}");
}

#[tokio::test]
#[ignore = "needs scripts/with-postgres"]
async fn another_host_must_show_a_trusted_certificate_for_its_name() {
    // PostgreSQL runs this itself, since it takes only a key that is its own.
    const CERTIFY: &str = "COPY (SELECT WHERE false) TO PROGRAM 'openssl req -x509 -nodes \
        -newkey rsa:2048 -keyout server.key -out server.crt -subj /CN=db.test \
        -addext subjectAltName=DNS:db.test -addext basicConstraints=critical,CA:FALSE'";
    const CONNECTIONS: &str = "SELECT count(*) FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) \
        WHERE datname = current_database() AND pid <> pg_backend_pid() AND application_name = 'it'";
    let database = Database::postgres().await;
    database.keep_others_out();
    database.run(CERTIFY).await;
    let root = NamedTempFile::new().unwrap();
    std::fs::write(&root, database.postgres_file("server.crt").await).unwrap();
    database.run("ALTER SYSTEM SET ssl = on").await;
    database.crash();

    let url = format!("{}&application_name=it", url_at("db.test", &database));
    let unknown_root = refusal(&mut command(&url));
    let other_name = url_at("other.test", &database);
    let other_name = refusal(command(&other_name).env("SSL_CERT_FILE", root.path()));
    let server = Process::run(command(&url).env("SSL_CERT_FILE", root.path()));
    let has_stored = stores_a_room(&server).await;
    let encrypted = database.number(&format!("{CONNECTIONS} AND ssl")).await;
    let plain = database.number(&format!("{CONNECTIONS} AND NOT ssl")).await;
    database.run("ALTER SYSTEM RESET ssl").await;
    database.crash();

    assert!(unknown_root.contains("UnknownIssuer"), "{unknown_root}");
    assert!(unknown_root.contains("SSL_CERT_FILE"), "{unknown_root}");
    assert!(other_name.contains("not valid for name"), "{other_name}");
    assert!(has_stored && encrypted > 0 && plain == 0, "{encrypted} {plain}");
}
