import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, parse } from 'node:path';

/** A folder that lasts as long as the benchmark. */
export const scratch: string = mkdtempSync(join(tmpdir(), 'breachway-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

/** Builds a C++ file with g++ -O2, and returns the program's path. */
export function compile(source: string): string {
  const program = join(scratch, parse(source).name);
  execFileSync('g++', ['-O2', '-std=c++17', '-o', program, source], { stdio: 'inherit' });
  return program;
}
