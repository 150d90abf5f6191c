# Two bots and PostgreSQL behind Caddy. Copy it to the root of a clone; docs/hosting.md has the steps.
x-bot: &bot
  build: .
  restart: unless-stopped
  stop_grace_period: 30s
  depends_on:
    database: { condition: service_healthy }
  volumes: ["backups:/data"]
  environment:
    DISCORD_TOKEN: ${DISCORD_TOKEN:?}
    DISCORD_PUBLIC_KEY: ${DISCORD_PUBLIC_KEY:?}
    DATABASE: postgres://mastermind:${POSTGRES_PASSWORD:?}@database/mastermind?sslmode=disable
    INTERACTIONS_ADDR: ":8080"
    BACKUP_DIR: /data

services:
  bot1: *bot
  bot2: *bot

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: mastermind
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=mastermind]
      interval: 5s

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    volumes: ["certificates:/data"]
    configs: [{ source: caddy, target: /etc/caddy/Caddyfile }]

configs:
  caddy:
    content: |
      ${DOMAIN:?} {
        reverse_proxy /interactions bot1:8080 bot2:8080 {
          lb_try_duration 1s
          fail_duration 5s
        }
      }

volumes: { backups: {}, database: {}, certificates: {} }
