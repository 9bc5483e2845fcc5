import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, firefox } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { encodeLink } from '../../playground/link/format.js';
import { Lattice } from '../../playground/model/lattice.js';
import { Camera } from '../../playground/view/camera.js';
import { Shape } from '../../src/grid/shape.js';
import { CLI, folderOf } from '../cli/support.js';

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
    // A new tab takes longer than most tests, so those that wish for the same share one.
    const tabs = new Map();
    suite(async ({ address = server.address, map, ...options } = {}) => {
      const kind = JSON.stringify([address, options]);
      if (!tabs.has(kind)) tabs.set(kind, await openTab(browser, address, options));
      return visit(tabs.get(kind), map);
    });
  });
}

/** Just large enough for the full layout. Each pixel takes time, with no graphics card. */
export const DESKTOP = { width: 1024, height: 640 };
const PATIENCE = 20_000;

async function openTab(browser, address, options) {
  const context = await browser.newContext({ viewport: DESKTOP, ...options });
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(PATIENCE);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('request', (request) => request.url().includes(address) || faults.push(request.url()));
  return { page, address, faults, visits: 0 };
}

/** Loads the page afresh, on a setup if one is given. Any test fails if its page throws, logs an error or asks another host for anything. */
async function visit(tab, map) {
  const { page, address, faults } = tab;
  onTestFinished(() => expect(faults.splice(0)).toEqual([]));
  await page.goto(`${address}?${tab.visits++}${map ? `#${encodeLink(map)}` : ''}`);
  await answer(page);
  return page;
}

/** The answer in words, once no search is under way. */
export function answer(page) {
  return shows(page, '[role=status][aria-busy=false]', '');
}

/** Waits until an element is in sight with this text in it, and gives all of its text. */
export async function shows(page, selector, text) {
  const found = await page.evaluate(
    async ([selector, text, patience]) => {
      const read = () => {
        const element = document.querySelector(selector);
        return element?.checkVisibility() ? element.textContent : null;
      };
      for (const end = Date.now() + patience; !read()?.includes(text) && Date.now() < end; )
        await new Promise((resolve) => setTimeout(resolve, 5));
      return read();
    },
    [selector, text, PATIENCE],
  );
  expect(found, `${selector} in sight`).toEqual(expect.stringContaining(text));
  return found;
}

/** Gives the function that says where a cell is on the screen, while the map is fitted to its view. */
export async function spots(page) {
  const [box, size, moves, stagger] = await page.evaluate(() => [
    document.getElementById('map').getBoundingClientRect().toJSON(),
    ...['map-size', 'moves', 'stagger']
      .map((id) => document.getElementById(id))
      .map((field) => field.value ?? field.textContent),
  ]);
  const [width, height] = size.split('×').map(Number);
  const shape = new Shape({ width, height, ...(moves === '6' && { moves: 6, stagger }) });
  const camera = Object.assign(new Camera(new Lattice(shape)), { view: box });
  camera.fit();
  return (x, y) => {
    const centre = camera.centreOf({ x, y });
    return [box.x + centre.x, box.y + centre.y].map(Math.round);
  };
}

export const hover = async (page, x, y) => page.mouse.move(...(await spots(page))(x, y));

export async function drag(page, from, to) {
  const spot = await spots(page);
  if (to === undefined) return page.mouse.click(...spot(...from));
  await page.mouse.move(...spot(...from));
  await page.mouse.down();
  await page.mouse.move(...spot(...to));
  await page.mouse.up();
}

/** Clicks the button, tab or tool of this name, which nothing may cover. A locator takes three times as long. */
export async function press(page, name) {
  const middle = await page.evaluate((name) => {
    const nameOf = (element) =>
      element.ariaLabel ?? (element.querySelector('b') ?? element).textContent.trim();
    const scope = document.querySelector('dialog[open]') ?? document;
    const control = [...scope.querySelectorAll('button, .segments label')].find(
      (element) => nameOf(element) === name && element.checkVisibility(),
    );
    if (control === undefined) throw new Error(`"${name}" is not in sight`);
    control.scrollIntoView({ block: 'nearest' });
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const point = [(left + right) / 2, (top + bottom) / 2];
    if (!control.contains(document.elementFromPoint(...point))) throw new Error(`"${name}" is covered`);
    return point;
  }, name);
  await page.mouse.click(...middle);
}

/** Gives a list, a slider or a box a value, as the user's choice would. */
export function choose(page, id, value) {
  return page.evaluate(
    ([id, value]) => {
      const field = document.getElementById(id);
      if (!field.checkVisibility()) throw new Error(`#${id} is not in sight`);
      field.value = value;
      for (const name of ['input', 'change']) field.dispatchEvent(new Event(name, { bubbles: true }));
    },
    [id, String(value)],
  );
}

/** Presses keys, which have spaces between them, after giving the focus to an element and selecting its text. */
export async function keys(page, sequence, id) {
  if (id !== undefined) {
    await page.evaluate((id) => {
      document.getElementById(id).focus();
      document.getElementById(id).select?.();
    }, id);
  }
  for (const key of sequence.split(' ')) await page.keyboard.press(key);
}

/** Copies text as another program would, and pastes it by the keys into an element, or else on the page. */
export async function paste(page, text, id) {
  await page.evaluate((text) => {
    const box = Object.assign(document.createElement('textarea'), { id: 'elsewhere', value: text });
    (document.querySelector('dialog[open]') ?? document.body).append(box);
  }, text);
  await keys(page, 'ControlOrMeta+c', 'elsewhere');
  await page.evaluate(() => document.getElementById('elsewhere').remove());
  await keys(page, 'ControlOrMeta+v', id);
}

const isFirefox = (page) => page.context().browser().browserType() === firefox;

/** Drops files, given as `{ name: text }`. Firefox can be sent no drag from outside, so there the page is given the events. */
export async function drop(page, files) {
  if (!isFirefox(page)) {
    const folder = folderOf(files);
    const data = {
      items: [],
      files: Object.keys(files).map((name) => join(folder, name)),
      dragOperationsMask: 1,
    };
    const session = await page.context().newCDPSession(page);
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await session.send('Input.dispatchDragEvent', { type, x: 200, y: 300, data });
    return;
  }
  const left = await page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
    const target = document.elementFromPoint(200, 300);
    const options = { dataTransfer, bubbles: true, cancelable: true };
    return ['dragover', 'drop'].filter((type) => target.dispatchEvent(new DragEvent(type, options)));
  }, files);
  expect(left, 'events left to the browser, which would open the file itself').toEqual([]);
}

/** Puts fingers down, moves them together along their tracks of `[x, y]`, and lifts them. The browser makes the events. */
export async function touch(page, ...tracks) {
  if (isFirefox(page)) {
    // Playwright has no public way to send more than a tap.
    const session = page._connection.toImpl(page).delegate._session;
    const actions = tracks.map((track, finger) => {
      const [first, ...rest] = track.map(([x, y]) => ({ type: 'pointerMove', x, y }));
      const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
      const parameters = { pointerType: 'touch' };
      return { type: 'pointer', id: `finger ${finger}`, parameters, actions: [first, down, ...rest, up] };
    });
    await session.send('input.performActions', { context: session.sessionId, actions });
    return;
  }
  const session = await page.context().newCDPSession(page);
  const send = (type, fingers, step) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: tracks
        .slice(0, fingers)
        .map((track, id) => ({ id, x: track[step][0], y: track[step][1] })),
    });
  for (let fingers = 1; fingers <= tracks.length; fingers++) await send('touchStart', fingers, 0);
  for (let step = 1; step < tracks[0].length; step++) await send('touchMove', tracks.length, step);
  await send('touchEnd', 0, 0);
}

export async function openExample(page, name) {
  await press(page, 'Examples');
  await press(page, name);
  return answer(page);
}

export async function teach(page, lesson) {
  if (await page.evaluate(() => document.body.dataset.mode !== 'steps')) await press(page, 'Steps');
  await choose(page, 'lesson', lesson);
  return answer(page);
}

/** The rows of the exported map, without its header. */
export async function exported(page) {
  await press(page, 'Export');
  await shows(page, '#exporter', 'Export');
  return page.evaluate(() => {
    document.getElementById('exporter').close();
    return document.getElementById('exported').value.split('map:\n')[1];
  });
}
