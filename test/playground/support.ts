import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, firefox } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { Lattice } from '../../playground/model/lattice.js';
import { Camera } from '../../playground/view/camera.js';
import { Shape } from '../../src/grid/shape.js';
import { CLI } from '../cli/support.js';

const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
];

const BROWSERS = {
  CHROMIUM: {
    programs: ['chromium', 'chromium-browser', 'google-chrome'],
    launch: (executablePath) => chromium.launch({ executablePath, args: FLAGS }),
  },
  // This channel drives a stock Firefox by WebDriver BiDi. package.json holds Playwright at 1.64 for it:
  // 1.66 sends `emulation.setMediaFeaturesOverride`, which Firefox 153 ESR does not know.
  FIREFOX: {
    programs: ['firefox-esr', 'firefox'],
    launch: (executablePath) => firefox.launch({ executablePath, channel: 'moz-firefox' }),
  },
};

function pathOf(programs) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return programs.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Starts `breachway play`, and waits for the address that it prints. */
export async function startPlay(args, command = CLI) {
  const child = spawn(process.execPath, [command, 'play', '--no-open', ...args]);
  const [printed] = await once(child.stdout, 'data');
  return { address: /http\S+/.exec(String(printed))[0], stop: () => child.kill() };
}

/** A suite that is given `visit`, which opens the page that `command` serves. */
export const inChromium = (title, suite, command = CLI) => inBrowser('CHROMIUM', title, suite, command);
export const inFirefox = (title, suite) => inBrowser('FIREFOX', title, suite, CLI);

function inBrowser(name, title, suite, command) {
  const { programs, launch } = BROWSERS[name];
  const executablePath = process.env[name] ?? pathOf(programs);
  const lack = `no ${programs[0]} on PATH, and ${name} is not set`;
  const skipped = executablePath === undefined && process.env.CI !== 'true';
  if (skipped) process.stderr.write(`Skipped "${title}": ${lack}.\n`);
  describe.skipIf(skipped)(title, () => {
    let browser: Browser;
    let server: { address: string; stop(): void };
    beforeAll(async () => {
      if (executablePath === undefined) throw new Error(`CI needs a browser, but there is ${lack}`);
      server = await startPlay(['--port', '0'], command);
      browser = await launch(executablePath);
    }, 60_000);
    afterAll(async () => {
      server?.stop();
      await browser?.close();
    });
    // A new tab takes longer than most tests, so those that ask for nothing special share one.
    let shared = null;
    suite(async (wishes) => {
      const { address = server.address, ...options } = wishes ?? {};
      if (wishes === undefined) {
        shared ??= await openTab(browser, address, {});
        return visit(shared);
      }
      const tab = await openTab(browser, address, options);
      onTestFinished(() => tab.page.context().close());
      return visit(tab);
    });
  });
}

async function openTab(browser, address, options) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(20_000);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('request', (request) => request.url().includes(address) || faults.push(request.url()));
  return { page, address, faults };
}

/** Any test fails if its page throws, logs an error or asks another host for anything. */
async function visit({ page, address, faults }) {
  onTestFinished(() => expect(faults.splice(0)).toEqual([]));
  // The last test's page would leave its unsaved edits there.
  await page.evaluate(() => addEventListener('pagehide', () => origin === 'null' || sessionStorage.clear()));
  await page.goto(address);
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
  const [size, moves, stagger] = await page.evaluate(() =>
    ['map-size', 'moves', 'stagger']
      .map((id) => document.getElementById(id))
      .map((field) => field.value ?? field.textContent),
  );
  const [width, height] = size.split('×').map(Number);
  const shape = new Shape({ width, height, ...(moves === '6' && { moves: 6, stagger }) });
  const camera = Object.assign(new Camera(new Lattice(shape)), { view: box });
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
export const pick = (page, name) => page.getByRole('radio', { name, exact: true }).check();

/** By the keys, since in Firefox `fill` adds to the number that is there. */
export async function typeNumber(page, name, text) {
  await page.getByRole('spinbutton', { name, exact: true }).press('ControlOrMeta+a');
  await page.keyboard.type(text);
}

/** Pastes text on the page, or drops files given as `{ name: text }`. */
export function give(page, content) {
  return page.evaluate((content) => {
    const data = new DataTransfer();
    if (typeof content === 'string') data.setData('text/plain', content);
    else for (const [name, text] of Object.entries(content)) data.items.add(new File([text], name));
    document.body.dispatchEvent(
      typeof content === 'string'
        ? Object.assign(new Event('paste', { bubbles: true }), { clipboardData: data })
        : new DragEvent('drop', { dataTransfer: data, bubbles: true }),
    );
  }, content);
}

/** A page with this map pasted on it. */
export async function loaded(page, content) {
  const before = await page.locator('#map-size').textContent();
  await give(page, content);
  await page.waitForFunction((size) => document.querySelector('#map-size').textContent !== size, before);
  await answer(page);
  return page;
}

export async function openExample(page, name) {
  await press(page, 'Examples');
  await page.locator('.example', { hasText: name }).click();
  return answer(page);
}

export async function teach(page, lesson) {
  await pick(page, 'Steps');
  await page.getByLabel('Method').selectOption(lesson);
  return answer(page);
}

/** The rows of the exported map, without its header. */
export async function exported(page) {
  await press(page, 'Export');
  await page.locator('#exporter[open]').waitFor();
  const text = await page.locator('#exported').inputValue();
  await page.keyboard.press('Escape');
  return text.split('map:\n')[1];
}
