# A server with TLS: MANCALA_DOMAIN=mancala.example.org docker compose up --detach

services:
  mancala:
    build: .
    restart: unless-stopped
    # It has no port of its own, so only Caddy can reach it, from one of Docker's private networks.
    command:
      - --trust-proxy=10.0.0.0/8
      - --trust-proxy=172.16.0.0/12
      - --trust-proxy=192.168.0.0/16
    ulimits:
      nofile: 65536
    volumes:
      - games:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports:
      - "80:80"
      - "443:443"
    configs:
      - source: caddyfile
        target: /etc/caddy/Caddyfile
    volumes:
      - certificates:/data

configs:
  caddyfile:
    content: |
      ${MANCALA_DOMAIN:?set it to the name that points to this computer} {
          respond /metrics 404
          reverse_proxy tcp4/mancala:7878
      }

# Without IPv6 here, Docker relays every IPv6 player from its own gateway's address, and they all
# share that address's limits. Caddy still reaches the server by IPv4, where it listens and trusts.
networks:
  default:
    enable_ipv6: true

volumes:
  games:
  certificates:
