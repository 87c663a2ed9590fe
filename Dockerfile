# mancala-server. Run scripts/build-web first if it should also serve the web build.

FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --locked --release --package mancala-server \
    && mkdir /image \
    && cp target/release/mancala-server /image \
    && if [ -d dist/web ]; then cp -R dist/web /image/web && gzip -9k /image/web/*/*.wasm; fi

FROM debian:bookworm-slim
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /image /opt/mancala
RUN useradd --system --uid 10001 mancala && install -d -o mancala /data
USER mancala
WORKDIR /data
VOLUME /data
EXPOSE 7878
ENTRYPOINT ["/opt/mancala/mancala-server", "--listen", "0.0.0.0:7878"]
