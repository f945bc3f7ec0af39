# docs/deploying.md has the settings that go with this file. It has not been run under Docker.
name: lantern-pantry

x-settings: &settings # These win over .env, where PORT is the port on the host.
  HOST: 0.0.0.0
  PORT: 8000
  SHOP_DATA_DIR: /data
  PUBLIC_URL: ${PUBLIC_URL:-http://localhost:${PORT:-8000}}
  SHOP_SECRET: ${SHOP_SECRET:?Set SHOP_SECRET in .env}
  REDIS_URL: redis://:${REDIS_PASSWORD:?Set REDIS_PASSWORD in .env}@redis:6379

x-part: &part
  build: .
  env_file: .env
  restart: unless-stopped
  init: true
  read_only: true
  tmpfs: /tmp
  # The start command gives requests and jobs 15 seconds to finish.
  stop_grace_period: 20s

x-backend: &backend
  <<: *part
  environment:
    <<: *settings
    DATABASE_URL: postgres://shop:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres:5432/shop

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: shop
      POSTGRES_DB: shop
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
      POSTGRES_INITDB_ARGS: --encoding=UTF8
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the image's set-up server answers on the socket before it is ready.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=shop", "--dbname=shop"]
      interval: 5s
      timeout: 5s
      retries: 12

  redis:
    image: redis:7
    restart: unless-stopped
    command:
      - redis-server
      - --appendonly
      - "yes"
      - --requirepass
      - ${REDIS_PASSWORD:?Set REDIS_PASSWORD in .env}
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?Set REDIS_PASSWORD in .env}
    volumes:
      - redis:/data
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 5s
      timeout: 5s
      retries: 12

  # The shop's three parts have their health check in the Dockerfile.
  server:
    <<: *backend
    command: [start, --only, server, --no-demo]
    volumes:
      - server:/data
      - uploads:/data/uploads
      - private:/data/private
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }

  # After the server, which then holds the first staff login and the backups made before upgrades.
  worker:
    <<: *backend
    command: [start, --only, worker, --no-demo]
    volumes:
      - worker:/data
      - uploads:/data/uploads
      - private:/data/private
    depends_on:
      server: { condition: service_healthy }

  storefront:
    <<: *part
    command: [start, --only, storefront]
    environment:
      <<: *settings
      BACKEND_URLS: http://server:8000
      # A proxy on the host arrives from Docker's own network.
      TRUST_PROXY: ${TRUST_PROXY:-uniquelocal}
    ports:
      - "127.0.0.1:${PORT:-8000}:8000"
    volumes:
      - storefront:/data
    depends_on:
      server: { condition: service_healthy }

volumes:
  postgres:
  redis:
  server:
  worker:
  storefront:
  uploads:
  private:
