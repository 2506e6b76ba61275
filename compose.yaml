services:
  bot:
    build: .
    init: true
    # Comes back after a reboot too. In a crash loop the bot spaces its own logins, so it never spends the day's 1,000.
    restart: unless-stopped
    env_file: .env
    environment:
      # An empty line in .env would otherwise blank the image's defaults.
      DATABASE_URL: ${DATABASE_URL:-/data/tripleword.db}
      HTTP_PORT: ${HTTP_PORT:-8080}
    volumes:
      - data:/data

volumes:
  data:
