# mancala-server, with the web build so that guests need only a browser.

FROM rust:1.95-bookworm AS source
WORKDIR /source
COPY . .

FROM source AS server
RUN cargo build --locked --release --package mancala-server \
    && install -D target/release/mancala-server /image/mancala-server

# The web build takes long. One that is already in dist/web is used instead.
FROM source AS web
RUN [ -f dist/web/index.html ] || { \
    apt-get update && apt-get install -y --no-install-recommends brotli npm \
    && npm install --global binaryen@121 \
    && rustup target add wasm32-unknown-unknown \
    && cargo install wasm-bindgen-cli --version "$(cargo pkgid wasm-bindgen | cut -d@ -f2)" \
    && scripts/build-web; }

FROM debian:bookworm-slim
COPY --from=server /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=server /image /opt/mancala
COPY --from=web /source/dist/web /opt/mancala/web
RUN useradd --system --uid 10001 mancala && install -d -o mancala /data
USER mancala
WORKDIR /data
VOLUME /data
EXPOSE 7878
ENTRYPOINT ["/opt/mancala/mancala-server", "--listen", "0.0.0.0:7878"]
