# The full image has the compilers that better-sqlite3 needs where it has no ready-made binary.
FROM node:22-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE /app/NOTICE.md ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/src/locales src/locales
COPY --from=build /app/src/words/data src/words/data
RUN mkdir /data && chown node:node /data
USER node
ENV NODE_ENV=production DATABASE_URL=/data/tripleword.db HTTP_PORT=8080
VOLUME /data
HEALTHCHECK --start-period=30s CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.HTTP_PORT + '/healthz').then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/src/cli/main.js"]
CMD ["start"]
