import { defineConfig } from 'vitest/config';

// The long run has many more cases, and a new seed each time unless SEED names one.
const long = {
  RUNS: process.env.RUNS ?? '3000',
  SEED: process.env.SEED ?? String(Date.now() % 1e9),
  SCALE: '2',
};

export default defineConfig(({ mode }) => ({
  test: {
    include: ['test/**/*.test.ts'],
    // By default one core is left idle, which is half of a small machine.
    maxWorkers: '100%',
    setupFiles: ['test/support/seed.ts'],
    testTimeout: mode === 'long' ? 3_600_000 : 60_000,
    env: mode === 'long' ? long : {},
  },
}));
