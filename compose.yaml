services:
  bot:
    build: .
    init: true
    # Not "always": Discord resets a token after 1,000 logins in a day, which a crash loop would reach.
    restart: on-failure:10
    env_file: .env
    environment:
      # An empty line in .env would otherwise blank the image's defaults.
      DATABASE_URL: ${DATABASE_URL:-/data/tripleword.db}
      HTTP_PORT: ${HTTP_PORT:-8080}
    volumes:
      - data:/data

volumes:
  data:
