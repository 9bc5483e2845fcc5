import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const CLI = resolve('dist/cli.js');

/** Runs the built command. `args` is split at spaces. One that never ends is killed, and its status is null. */
export function breachway(args, options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args.split(' ')], {
    timeout: 60_000,
    ...options,
  });
  return { status, stdout: String(stdout), stderr: String(stderr) };
}

/** A folder of these files that lasts for one test. */
export function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), 'breachway-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** Runs commands in a folder of these files. */
export function among(files) {
  const cwd = folderOf(files);
  const run = (args, options = {}) => breachway(args, { cwd, ...options });
  const json = (args, options = {}) => JSON.parse(run(`${args} --json`, options).stdout);
  return { cwd, run, json, read: (name) => readFileSync(join(cwd, name)) };
}
