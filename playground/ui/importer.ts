import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { quote } from '../../src/formats/lines.js';
import { FORMAT_NAMES, formatOf } from '../maps/detect.js';
import { MUD_LEGEND } from '../maps/examples.js';
import type { Setup } from '../model/setup.js';
import type { Lane } from '../work/lane.js';
import { sentenceOf } from '../work/words.js';
import { byId, isTyping, onClick, setText } from './dom.js';
import { notify } from './notice.js';

const MAX_BYTES = 64 * 2 ** 20;
/** A text box takes seconds to lay out much more than this, so longer text is held beside it. */
export const MAX_SHOWN = 300_000;
/** A Tiled tileset or template, which is no map by itself. */
const COMPANION = /^\s*(<\?xml[^>]*>\s*)?<(tileset|template)\b|^\s*\{(?![\s\S]*"layers")/;

/** The import dialog, and pasting or dropping a map anywhere on the page. */
export class Importer {
  readonly #dialog = byId<HTMLDialogElement>('importer');
  readonly #box = byId<HTMLTextAreaElement>('source');
  readonly #companions = new Map<string, string>();
  #text = '';

  constructor(
    private readonly lane: Lane,
    private readonly open: (setup: Setup) => void,
  ) {
    const chooser = byId<HTMLInputElement>('files');
    byId<HTMLInputElement>('legend').value = MUD_LEGEND;
    onClick('open-importer', () => this.#dialog.showModal());
    onClick('choose-files', () => chooser.click());
    chooser.addEventListener('change', () => {
      this.#readFiles([...(chooser.files ?? [])]);
      chooser.value = '';
    });
    this.#box.addEventListener('input', () => this.#hold(this.#box.value));
    byId('import-form').addEventListener('submit', (event) => {
      event.preventDefault();
      this.#load();
    });
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => this.#receive(event, event.dataTransfer));
    addEventListener('paste', (event) => this.#receive(event, event.clipboardData));
  }

  #receive(event: Event, data: DataTransfer | null): void {
    const text = data?.getData('text/plain') ?? '';
    const files = [...(data?.files ?? [])];
    // Cells copied from a spreadsheet come with a picture of themselves.
    const isFiles = files.length > 0 && (text === '' || !files[0].type.startsWith('image/'));
    if (!isFiles && (text === '' || (isTyping(event) && text.length <= MAX_SHOWN))) return;
    event.preventDefault();
    if (isFiles) this.#readFiles(files);
    else {
      this.#replace(text);
      this.#load();
    }
  }

  /** A tileset may come with its map or after it. */
  async #readFiles(files: readonly File[]): Promise<void> {
    const maps: string[] = [];
    const companions = new Map<string, string>();
    for (const file of files.filter(({ type }) => files.length === 1 || !type.startsWith('image/'))) {
      if (file.size > MAX_BYTES)
        return this.#fail(`${quote(file.name)} is past the limit of ${MAX_BYTES / 2 ** 20} MB`);
      const bytes = await file.arrayBuffer().catch(() => null);
      if (bytes === null) return this.#fail(`${quote(file.name)} cannot be read; is it a folder?`);
      const text = legacyHookDecode(new Uint8Array(bytes));
      if (COMPANION.test(text)) companions.set(file.name, text);
      else maps.push(text);
    }
    if (maps.length > 1)
      return this.#fail(`there are ${maps.length} maps among these files; give one at a time`);
    if (maps.length === 1) this.#replace(maps[0]);
    else if (formatOf(this.#text) !== 'tiled')
      return this.#fail('there is no map here; give a tileset with its map, or after it');
    for (const [name, text] of companions) this.#companions.set(name, text);
    return this.#load();
  }

  /** What went with the last map must not pass for this one's. */
  #replace(text: string): void {
    this.#box.value = text.length <= MAX_SHOWN ? text : '';
    byId<HTMLInputElement>('case').value = '1';
    byId<HTMLInputElement>('solid-layers').value = '';
    this.#companions.clear();
    this.#hold(text);
  }

  #hold(text: string): void {
    const format = formatOf(text);
    const unseen =
      text !== '' && this.#box.value === ''
        ? `, ${text.length.toLocaleString('en')} characters: too long to show`
        : '';
    this.#text = text;
    this.#dialog.dataset.format = format;
    setText('format', text === '' ? '' : FORMAT_NAMES[format] + unseen);
    setText('import-error', '');
  }

  async #load(): Promise<void> {
    const value = (id: string): string => byId<HTMLInputElement>(id).value;
    try {
      const { setup, note } = await this.lane.run('importMap', {
        text: this.#text,
        legend: value('legend'),
        caseNumber: Number(value('case')),
        solidLayers: value('solid-layers')
          .split(',')
          .map((name) => name.trim())
          .filter(Boolean),
        companions: this.#companions,
      });
      this.#dialog.close();
      this.open(setup);
      if (note) notify(note, 'news');
    } catch (error) {
      this.#fail((error as Error).message);
    }
  }

  /** The caret goes to the fault, if the message says where it is. */
  #fail(message: string): void {
    if (!this.#dialog.open) this.#dialog.showModal();
    setText('import-error', sentenceOf(message));
    const [, line, column] = /line (\d+), column (\d+)/.exec(message)?.map(Number) ?? [];
    if (line === undefined) return;
    const start = this.#box.value
      .split('\n', line - 1)
      .reduce((sum, row) => sum + row.length + 1, column - 1);
    this.#box.focus();
    this.#box.setSelectionRange(start, start + 1);
  }
}
