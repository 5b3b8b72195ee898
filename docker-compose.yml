# `docker compose up` needs no preparation. Settings go in an optional .env file beside this one;
# see docs/operations.md.
name: crcheck

x-app: &app
  build: .
  init: true
  env_file:
    - path: .env
      required: false
  environment:
    CRCHECK_PRODUCTION: "true"
    DATABASE_URL_FILE: /secrets/database_url
    CRCHECK_SECRET_KEY_FILE: /secrets/secret_key
    REDIS_URL: redis://redis:6379/0
  volumes:
    - data:/data
    - secrets:/secrets:ro

x-service: &service
  <<: *app
  restart: unless-stopped
  depends_on:
    setup:
      condition: service_completed_successfully
    redis:
      condition: service_healthy

x-health: &health
  interval: 30s
  timeout: 20s
  retries: 3
  start_period: 60s

services:
  web:
    <<: *service
    # Without --reuse-port, kept-alive connections pile up in one process while the other idles.
    command: gunicorn crcheck.wsgi --bind 0.0.0.0:8000 --workers 2 --threads 4 --preload --reuse-port
    ports:
      - ${CRCHECK_PUBLISH:-127.0.0.1:8000}:8000
    healthcheck:
      <<: *health
      test: python -c "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"

  worker:
    <<: *service
    command: celery --app crcheck worker --without-gossip --without-mingle
    stop_grace_period: 2m # Running jobs get to finish.
    healthcheck:
      <<: *health
      test: celery --app crcheck inspect ping --timeout 10 --destination "celery@$$(hostname)"

  beat:
    <<: *service
    command: celery --app crcheck beat
    healthcheck:
      <<: *health
      test: celery --app crcheck inspect ping --timeout 10 --destination "celerybeat@$$(hostname)"

  setup:
    <<: *app
    command: crcheck setup
    depends_on:
      postgres:
        condition: service_healthy

  # Generates the passwords on the first start, and keeps them afterwards.
  secrets:
    build: .
    network_mode: none
    working_dir: /secrets
    volumes:
      - secrets:/secrets
    command:
      - python
      - -c
      - |
        from pathlib import Path
        from secrets import token_urlsafe

        for path in Path("postgres_password"), Path("secret_key"):
            if not path.exists() or not path.read_text():
                path.write_text(token_urlsafe(50))
        password = Path("postgres_password").read_text()
        Path("database_url").write_text(f"postgres://crcheck:{password}@postgres/crcheck")

  postgres:
    image: postgres:17.6-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: crcheck
      POSTGRES_PASSWORD_FILE: /secrets/postgres_password
    volumes:
      - postgres:/var/lib/postgresql/data
      - secrets:/secrets:ro
    depends_on:
      secrets:
        condition: service_completed_successfully
    healthcheck:
      <<: *health
      # Over TCP, since the temporary server of a first start listens only on its socket.
      test: pg_isready --host 127.0.0.1 --username crcheck
      interval: 5s

  # Keeps nothing on disk: its messages only wake workers, and the sweep replaces lost ones.
  redis:
    image: redis:7.4.6-alpine
    restart: unless-stopped
    user: redis
    command: redis-server --save "" --appendonly no
    healthcheck:
      <<: *health
      test: redis-cli ping | grep -q PONG
      interval: 5s

volumes:
  data:
  postgres:
  secrets:
