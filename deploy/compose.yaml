# A school's server. docs/server.md says what goes in `.env` and `tls/`, beside this file.
name: tablee

x-tablee: &tablee
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  init: true
  volumes:
    - data:/var/lib/tablee
  environment:
    DATABASE_URL: postgresql://tablee:${POSTGRES_PASSWORD:?set it in .env}@postgres:5432/tablee
    REDIS_URL: redis://redis:6379/0
    TABLEE_URL: ${TABLEE_URL:?set it in .env}
    TABLEE_MAIL_URL: ${TABLEE_MAIL_URL:-}
    TABLEE_MAIL_FROM: ${TABLEE_MAIL_FROM:-}
    # No port of `web` is published, so only the proxy reaches it.
    TABLEE_PROXY: "*"
  # The web processes bring the database up to date.
  depends_on:
    web: {condition: service_healthy}

services:
  web:
    <<: *tablee
    command: tablee serve --host 0.0.0.0 --port 8000 --no-browser
    deploy: {replicas: 2}
    ulimits: {nofile: 65536}
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      start_period: 2m
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_started}

  timers:
    <<: *tablee
    command: celery --app classroom.tasks worker --queues celery --pool solo --hostname timers@%h

  reports:
    <<: *tablee
    command: celery --app classroom.tasks worker --queues reports --concurrency 2 --hostname reports@%h

  beat:
    <<: *tablee
    command: celery --app classroom.tasks beat

  proxy:
    image: nginx:stable
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    ulimits: {nofile: 65536}
    volumes:
      - ./nginx/compose.conf:/etc/nginx/nginx.conf:ro
      - ./nginx/site.conf:/etc/tablee/site.conf:ro
      - ./tls:/etc/tablee/tls:ro
    depends_on:
      # nginx looks the web processes' addresses up once, when it starts.
      web: {condition: service_healthy, restart: true}

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: tablee
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1]
      interval: 5s

  redis:
    image: redis:7
    restart: unless-stopped
    # Nothing in it needs keeping, and documents with students' names pass through it.
    command: [redis-server, --save, "", --appendonly, "no"]

volumes:
  data:
  postgres:
