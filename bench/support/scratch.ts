import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folder = mkdtempSync(join(tmpdir(), 'breachway-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

/** The path of a file that lasts as long as the benchmark. */
export const scratch = (name: string): string => join(folder, name);
