name: hanoi-bot

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file:
      - path: ../.env
        format: raw # so that a $ in a password stays a $
    volumes:
      - data:/data
    restart: unless-stopped

volumes:
  data:
