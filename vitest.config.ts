import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

// The long run has many more cases, and a new seed each time unless SEED names one.
const long = {
  RUNS: process.env.RUNS ?? '3000',
  SEED: process.env.SEED ?? String(Date.now() % 1e9),
  SCALE: '2',
};

type Kind = 'browser' | 'isolated' | 'shared';

/**
 * Most files share a process, so that the source is loaded and optimised once. A file that uses `vi` has its own,
 * since it may replace a module or a global. So has one that bounds a child's peak memory, which on Linux starts at
 * its parent's size. Those that drive a browser can be run apart, with `--project browser`.
 */
function kindOf(file: string): Kind {
  const text = readFileSync(file, 'utf8');
  if (/\bin(Chromium|Firefox)\(/.test(text)) return 'browser';
  return /\bvi\.|\bexpectBounded\(/.test(text) ? 'isolated' : 'shared';
}

/** The largest files start first. These are small but slow, and would leave one core to finish alone. */
const LONG_FILES = ['docs', 'large/command', 'playground/page', 'queries/large', 'queries/memory'].map(
  (name) => `test/${name}.test.ts`,
);

class LongFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isLong = ({ moduleId }: TestSpecification) => LONG_FILES.some((file) => moduleId.endsWith(file));
    const sorted = await super.sort(files);
    return [...sorted.filter(isLong), ...sorted.filter((file) => !isLong(file))];
  }
}

// No test needs certificates, and reading them adds a third to each start of the command.
delete process.env.NODE_EXTRA_CA_CERTS;

export default defineConfig(({ mode }) => {
  const files = globSync('test/**/*.test.ts');
  const project = (name: Kind) => ({
    test: {
      name,
      include: files.filter((file) => kindOf(file) === name),
      isolate: name !== 'shared',
      // The oracles make much short-lived garbage.
      execArgv: ['--max-semi-space-size=64'],
      setupFiles: ['test/support/seed.ts'],
      testTimeout: mode === 'long' ? 3_600_000 : 60_000,
      env: mode === 'long' ? long : {},
    },
  });
  return {
    test: {
      projects: [project('browser'), project('isolated'), project('shared')],
      // By default one core is left idle, which is half of a small machine.
      maxWorkers: '100%',
      sequence: { sequencer: LongFirst },
    },
  };
});
