# docs/docker.md explains how to use it.
services:
  bot:
    build: .
    env_file: .env
    volumes:
      # The whole folder: the latest moves and the backups lie beside the database file.
      - data:/app/data
    init: true
    restart: unless-stopped
    # The bot takes at most 10 s to finish the work in progress.
    stop_grace_period: 15s
    logging:
      driver: local

volumes:
  data:
