# docs/docker.md explains how to use it.
FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
# On Node 24 every native module carries its binary, so no compiler is needed.
RUN npm ci --ignore-scripts
COPY . .
RUN node bin/prepare.js && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/assets assets
COPY --from=build /app/src/sandbox/page src/sandbox/page
COPY --from=build /app/bin/booty-hunter.js bin/
COPY --from=build /app/package.json /app/LICENSE ./
RUN chmod +x bin/booty-hunter.js \
  && ln -s /app/bin/booty-hunter.js /usr/local/bin/booty-hunter \
  && install -d -o node -g node data

ENV NODE_ENV=production METRICS_PORT=9464
USER node
VOLUME /app/data
HEALTHCHECK --start-period=2m CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.METRICS_PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "/app/bin/booty-hunter.js"]
CMD ["start"]
