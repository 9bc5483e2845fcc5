import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { Camera } from '../../playground/view/camera.js';
import { CLI } from '../cli/support.js';

const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
];

const executablePath =
  process.env.CHROMIUM ??
  ['chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

/** Starts `breachway play`, and waits for the address that it prints. */
export async function startPlay(args, command = CLI) {
  const child = spawn(process.execPath, [command, 'play', '--no-open', ...args]);
  const [printed] = await once(child.stdout, 'data');
  return { address: /http\S+/.exec(String(printed))[0], stop: () => child.kill() };
}

/** A suite that is given `visit`, which opens the page that `command` serves in Chromium. */
export function inChromium(title, suite, command = CLI) {
  const skipped = executablePath === undefined && process.env.CI !== 'true';
  if (skipped) process.stderr.write(`Skipped "${title}": no Chromium on PATH, and CHROMIUM is not set.\n`);
  describe.skipIf(skipped)(title, () => {
    let browser: Browser;
    let server: { address: string; stop(): void };
    beforeAll(async () => {
      if (executablePath === undefined) throw new Error('CI needs Chromium on PATH, or its path in CHROMIUM');
      server = await startPlay(['--port', '0'], command);
      browser = await chromium.launch({ executablePath, args: FLAGS });
    }, 60_000);
    afterAll(async () => {
      server?.stop();
      await browser?.close();
    });
    suite(({ hash = '', address = server.address, ...options } = {}) =>
      visit(browser, address, hash, options),
    );
  });
}

/** Any test fails if its page throws, logs an error or asks another host for anything. */
async function visit(browser, address, hash, options) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(20_000);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('request', (request) => request.url().includes(address) || faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(address + hash);
  await answer(page);
  return page;
}

/** The answer in words, once no search is under way. */
export async function answer(page) {
  await page.waitForFunction(() => document.querySelector('[role=status]').ariaBusy === 'false');
  return page.getByRole('status').innerText();
}

/** Waits for text that comes of more than a search, such as an import. */
export function shows(page, selector, text) {
  return expect
    .poll(() => page.locator(selector).innerText(), { timeout: 20_000, interval: 25 })
    .toContain(text);
}

/** Where a cell is on the screen, while the map is fitted to its view. */
export async function spot(page, x, y) {
  const box = await page.locator('#map').boundingBox();
  const [width, height] = (await page.locator('#map-size').textContent()).split('×').map(Number);
  const camera = Object.assign(new Camera(), { view: box, map: { width, height } });
  camera.fit();
  const centre = camera.centreOf({ x, y });
  return [box.x + centre.x, box.y + centre.y];
}

export async function drag(page, from, to = from) {
  await page.mouse.move(...(await spot(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await spot(page, ...to)));
  await page.mouse.up();
}

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const pick = (page, name) => page.getByRole('radio', { name }).check();

/** Pastes text on the page, or drops files given as `{ name: text }`. */
export function give(page, content) {
  return page.evaluate((content) => {
    const data = new DataTransfer();
    if (typeof content === 'string') data.setData('text/plain', content);
    else for (const [name, text] of Object.entries(content)) data.items.add(new File([text], name));
    document.body.dispatchEvent(
      typeof content === 'string'
        ? new ClipboardEvent('paste', { clipboardData: data, bubbles: true })
        : new DragEvent('drop', { dataTransfer: data, bubbles: true }),
    );
  }, content);
}

export async function exported(page) {
  await press(page, 'Export');
  await page.locator('#exporter[open]').waitFor();
  const text = await page.locator('#exported').inputValue();
  await page.keyboard.press('Escape');
  return text;
}
