import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { breachway } from '../cli/support.js';
import { startPlay } from './support.js';

async function started(...args) {
  const { address, stop } = await startPlay(args);
  onTestFinished(() => void stop());
  return new URL(address);
}

/** Unlike `fetch`, it sends the path as it is written. */
function request({ hostname, port }, path, headers = {}) {
  return new Promise((resolve, reject) => {
    get({ hostname, port, path, headers }, async (response) =>
      resolve({ status: response.statusCode, headers: response.headers, body: await text(response) }),
    ).on('error', reject);
  });
}

test('play serves the page on loopback, and no other file', async () => {
  const address = await started('--port', '0');
  expect(address.hostname).toBe('127.0.0.1');
  for (const path of [
    '/cli.js',
    '/../cli.js',
    '/%2e%2e/cli.js',
    '/assets/../../../package.json',
    '/assets/',
    '/%',
  ]) {
    expect((await request(address, path)).status, path).toBe(404);
  }
  const page = await request(address, '/', { range: 'bytes=9-3' });
  expect(page.body).toContain('<title>Breachway playground</title>');
  expect(page.headers['content-security-policy']).toContain("default-src 'self'");
});

test('play refuses a port that is taken or is no port', async () => {
  const { port } = await started('--port', '0');
  expect(breachway(`play --no-open --port ${port}`)).toMatchObject({
    status: 2,
    stderr: `breachway: port ${port}: address already in use; choose another with --port\n`,
  });
  expect(breachway('play --port 65536')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('0 to 65535'),
  });
});
