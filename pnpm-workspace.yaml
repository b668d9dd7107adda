packages:
  - packages/*
  - examples
  - tooling
  - tooling/bench
  - tooling/chaos
  - tooling/docs
  - tooling/frameworks
  - tooling/simulator
  - tooling/testing
  - tooling/upgrade

allowBuilds:
  "@parcel/watcher": false
  better-sqlite3: false
  esbuild: true
  msgpackr-extract: false
  unrs-resolver: false
  workerd: true

verifyDepsBeforeRun: false

overrides:
  "@types/node": ^24.0.0

catalog:
  "@arethetypeswrong/core": ^0.18.5
  "@axe-core/playwright": ^4.14.1
  "@changesets/cli": ^3.2.0
  "@cloudflare/workers-types": ^5.20261208.1
  "@dbos-inc/dbos-sdk": ^5.3.0
  "@jest/globals": ^30.5.2
  "@nestjs/common": ^12.6.0
  "@nestjs/core": ^12.6.0
  "@nestjs/platform-express": ^12.6.0
  "@opentelemetry/api": ~1.9.0
  "@opentelemetry/context-async-hooks": ^2.0.0
  "@opentelemetry/exporter-prometheus": ^0.223.3
  "@opentelemetry/sdk-metrics": ^2.0.0
  "@opentelemetry/sdk-trace-base": ^2.0.0
  "@standard-schema/spec": ^1.1.0
  "@tanstack/preact-query": ^5.107.1
  "@types/chai": ^5.2.3
  "@types/node": ^24.0.0
  "@types/pg": ^8.15.0
  "@types/react": ^19.3.0
  "@vitest/coverage-istanbul": ^5.1.2
  better-sqlite3: ^13.2.0
  bullmq: ^6.9.0
  chai: ^6.3.0
  commander: ^14.0.0
  cron-parser: ^5.10.7
  cron-schedule: ^6.0.0
  croner: ^11.2.0
  dependency-cruiser: ^18.9.1
  drizzle-orm: ^0.45.4
  esbuild: ">=0.27.0 <1"
  fast-check: ^5.0.1
  fastify: ^5.12.0
  fastify-plugin: ^6.0.0
  graphile-worker: ^0.18.0
  hono: ^4.13.28
  ioredis: ^6.2.0
  jest: ^30.5.2
  jsonc-parser: ^3.3.1
  knip: ^6.56.0
  kysely: ^0.29.10
  miniflare: ^5.20261208.1
  next: ^16.5.0
  node-cron: ^4.6.0
  openworkflow: ^0.10.1
  oxfmt: ^0.83.0
  oxlint: ^1.100.0
  oxlint-tsgolint: ^7.1.2000
  p-queue: ^10.0.0
  pg: ^8.23.1
  pg-boss: ^12.40.0
  piscina: ^5.4.0
  plainjob: ^0.0.14
  playwright-core: ^1.66.1
  postgres: ^4.2.0
  preact: ^11.3.0
  preact-iso: ^2.12.2
  publint: ^0.3.25
  react: ^19.3.0
  react-dom: ^19.3.0
  reflect-metadata: ^0.2.2
  rrule-temporal: ^2.3.0
  rxjs: ^7.8.2
  string-width: ^8.3.0
  tinyqueue: ^3.0.0
  ts-jest: ^29.4.15
  tsup: ^9.0.0
  tsx: ^4.23.0
  turbo: ^2.11.14
  typescript: 6.0.3
  # It checks the source in a third of the time, but tsup cannot build declarations with it.
  typescript-7: npm:typescript@^7.1.2
  uplot: ^1.6.32
  verdaccio: ^6.10.4
  vitest: ^5.1.2
  webpack: ^5.114.0
  zod: ^4.6.7

catalogs:
  # OpenWorkflow asks for the earlier major version of its driver.
  openworkflow:
    postgres: ^3.4.9
