# One image for the server, the worker and the storefront: see docs/deploying.md.
FROM node:22-trixie-slim

# Backups need a pg_dump as new as the database, and this Debian's is 17.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends postgresql-client \
    && rm -rf /var/lib/apt/lists/*

WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --include=dev --no-audit --no-fund && npm cache clean --force

COPY . .
# A new volume takes its owner from the folder that it covers.
RUN chmod -R a+rX backend cli content data storefront ./*.js ./*.json \
    && node cli/main.cjs build \
    && install -d -o node -g node -m 700 /data /data/uploads /data/private

USER node
ENV HOST=0.0.0.0 PORT=8000 SHOP_DATA_DIR=/data
EXPOSE 8000

# The first start makes the database's tables, and an upgrade backs them up first.
HEALTHCHECK --interval=10s --timeout=10s --start-period=10m \
    CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((reply) => process.exit(reply.ok ? 0 : 1), () => process.exit(1))"]

ENTRYPOINT ["node", "cli/main.cjs"]
CMD ["--help"]
