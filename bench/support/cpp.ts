import { execFileSync } from 'node:child_process';
import { parse } from 'node:path';
import { scratch } from './scratch.js';

/** Builds a C++ file with g++ -O2, and returns the program's path. */
export function compile(source: string): string {
  const program = scratch(parse(source).name);
  execFileSync('g++', ['-O2', '-std=c++17', '-o', program, source], { stdio: 'inherit' });
  return program;
}
