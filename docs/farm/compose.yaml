# Redis and GPU workers on one host. Untested: see docs/farm.md.
# REDIS_PASSWORD goes into a URL as it is, so keep it to letters and digits. STORE is an absolute path.
services:
  redis:
    image: redis:7
    command: [redis-server, --appendonly, "yes", --maxmemory-policy, noeviction, --requirepass, "${REDIS_PASSWORD:?}"]
    ports: ["127.0.0.1:6379:6379"]
    volumes: [redis:/data]
    restart: unless-stopped

  worker:
    build: { context: ../.., dockerfile: docs/farm/Dockerfile }
    environment:
      DBC_GPU: "1"
      DBC_QUEUE: redis://:${REDIS_PASSWORD:?}@redis:6379
    volumes: ["${STORE:?}:/store"]
    depends_on: [redis]
    restart: unless-stopped
    deploy:
      resources:
        reservations:
          # Every copy gets the host's first GPU. For several, repeat the service with `device_ids` in place of `count`.
          devices: [{ driver: nvidia, count: 1, capabilities: [gpu] }]

volumes:
  redis:
