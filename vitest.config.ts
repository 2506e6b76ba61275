import { defineConfig } from 'vitest/config';

const shared = {
  setupFiles: ['test/support/setup.ts', 'test/support/every-language.ts'],
  testTimeout: 60_000,
  hookTimeout: 60_000,
};

export default defineConfig({
  test: {
    // Vitest would leave a core idle, which on a small machine is half of them.
    maxWorkers: '100%',
    projects: [
      {
        test: {
          ...shared,
          name: 'default',
          // Loading discord.js and the word lists anew for each file would take a quarter of the run.
          isolate: false,
          include: ['test/**/*.test.ts'],
          exclude: ['test/{browser,install,postgres}/**'],
        },
      },
      // The same storage and end-to-end tests again, on the server that TEST_POSTGRES_URL names.
      {
        test: {
          ...shared,
          name: 'postgres',
          include: ['test/{features,platform,postgres}/**/*.test.ts'],
          env: { TEST_DATABASE: 'postgres' },
        },
      },
      { test: { ...shared, name: 'browser', include: ['test/browser/*.test.ts'] } },
      { test: { ...shared, name: 'install', include: ['test/install/*.test.ts'] } },
    ],
  },
});
