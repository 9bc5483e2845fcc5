import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../../src/base/checks.js';
import { quote } from '../../src/formats/lines.js';
import { FORMAT_NAMES, formatOf, isWholeMap } from '../maps/detect.js';
import type { ImportOptions } from '../maps/import.js';
import { Intake, type TextFile } from '../maps/intake.js';
import type { Setup } from '../model/setup.js';
import type { Lane } from '../work/lane.js';
import { sentenceOf } from '../work/words.js';
import { byId, isTyping, onClick, setText } from './dom.js';
import { notify } from './notice.js';

const MAX_BYTES = 64 * 2 ** 20;
/** A text box takes seconds to lay out much more than this, so longer text is held beside it. */
export const MAX_SHOWN = 300_000;

/** Each option, and the id of its field. */
const FIELDS = Object.entries({
  legend: 'legend',
  caseNumber: 'case',
  solidLayers: 'solid-layers',
  solidProperties: 'solid-properties',
}) as [keyof ImportOptions, string][];

/** The import dialog, and pasting or dropping a map anywhere on the page. All their state is in an `Intake`. */
export class Importer {
  readonly #dialog = byId<HTMLDialogElement>('importer');
  readonly #box = byId<HTMLTextAreaElement>('source');
  readonly #intake = new Intake();

  constructor(
    private readonly lane: Lane,
    private readonly open: (setup: Setup) => void,
  ) {
    const chooser = byId<HTMLInputElement>('files');
    onClick('open-importer', () => {
      this.#show();
      this.#dialog.showModal();
      this.#box.select();
    });
    // These are the user's two ways of closing it. `close` comes a moment later, when another import may have begun.
    this.#dialog.addEventListener('cancel', ({ target }) => target === this.#dialog && this.#intake.end());
    byId('import-head').addEventListener('submit', () => this.#intake.end());
    onClick('choose-files', () => chooser.click());
    chooser.addEventListener('change', () => {
      this.#takeFiles([...(chooser.files ?? [])]);
      chooser.value = '';
    });
    this.#bindFields();
    byId('import-form').addEventListener('submit', (event) => {
      event.preventDefault();
      this.#load();
    });
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => this.#receive(event, event.target, event.dataTransfer));
    // Firefox aims a paste at the last selection, even one in a dialog that has closed.
    addEventListener('paste', (event) => this.#receive(event, document.activeElement, event.clipboardData));
  }

  #bindFields(): void {
    const box = this.#box;
    let overwrites = false;
    box.addEventListener('beforeinput', () => {
      overwrites = box.selectionEnd - box.selectionStart === box.value.length;
    });
    box.addEventListener('input', () => {
      if (overwrites) this.#intake.replace(box.value);
      else this.#intake.edit(box.value);
      this.#show();
    });
    for (const [name, id] of FIELDS) {
      byId(id).addEventListener('input', () =>
        this.#intake.setOption(name, byId<HTMLInputElement>(id).value),
      );
    }
  }

  #receive(event: Event, target: EventTarget | null, data: DataTransfer | null): void {
    const text = data?.getData('text/plain') ?? '';
    const files = [...(data?.files ?? [])];
    // Cells copied from a spreadsheet come with a picture of themselves.
    if (files.length > 0 && (text === '' || !files[0].type.startsWith('image/'))) {
      event.preventDefault();
      this.#takeFiles(files);
    } else if (target === this.#box && text.length <= MAX_SHOWN) {
      // A whole file is the next map, and so are several lines that are put into a map that is done with.
      if (isWholeMap(text) || (this.#intake.attempt.over && text.trim().includes('\n'))) this.#box.select();
    } else if (text !== '' && (target === this.#box || !isTyping(target))) {
      event.preventDefault();
      this.#take(() => {
        this.#intake.takeText(text);
        return true;
      });
    }
  }

  #takeFiles(files: readonly File[]): void {
    if (files.length > 0)
      this.#take(async () => this.#intake.takeFiles(await Promise.all(files.map(textOf))));
  }

  /** `give` hands something to the intake, and says whether there is a map to load now. */
  async #take(give: () => boolean | Promise<boolean>): Promise<void> {
    try {
      const complete = await give();
      this.#show();
      if (complete) await this.#load();
      else this.#tell('That tileset is kept. Now give its map.', 'news');
    } catch (error) {
      this.#tell(sentenceOf(error), 'fault');
    }
  }

  /** The page's notice would be behind the dialog. */
  #tell(message: string, tone: 'fault' | 'news'): void {
    if (!this.#dialog.open) notify(message, tone);
    else setText(tone === 'fault' ? 'import-error' : 'format', message);
  }

  #show(): void {
    const { attempt } = this.#intake;
    const { text } = attempt;
    const format = formatOf(text);
    const fits = text.length <= MAX_SHOWN;
    const unseen = fits ? '' : `, ${text.length.toLocaleString('en')} characters: too long to show`;
    if (this.#box.value !== text) this.#box.value = fits ? text : '';
    for (const [name, id] of FIELDS) byId<HTMLInputElement>(id).value = attempt[name];
    this.#dialog.dataset.format = format;
    setText('format', text === '' ? '' : FORMAT_NAMES[format] + unseen);
    setText('import-error', '');
  }

  /** The outcome of an attempt that another has followed is dropped. */
  async #load(): Promise<void> {
    const attempt = this.#intake.resume();
    try {
      const { setup, note } = await this.lane.run('importMap', attempt);
      if (attempt !== this.#intake.attempt) return;
      this.#intake.end();
      this.#dialog.close();
      this.open(setup);
      if (note) notify(note, 'news');
    } catch (error) {
      if (attempt === this.#intake.attempt) this.#fail(error as Error);
    }
  }

  /** The caret goes to the fault, if the message says where it is. */
  #fail(error: Error): void {
    if (!this.#dialog.open) this.#dialog.showModal();
    setText('import-error', sentenceOf(error));
    const [, line, column] = /line (\d+), column (\d+)/.exec(error.message)?.map(Number) ?? [];
    if (line === undefined) return;
    const start = this.#box.value
      .split('\n', line - 1)
      .reduce((sum, row) => sum + row.length + 1, column - 1);
    this.#box.focus();
    this.#box.setSelectionRange(start, start + 1);
  }
}

/** A picture, such as a tileset's, is not read. */
async function textOf(file: File): Promise<TextFile> {
  const { name, type, size } = file;
  if (type.startsWith('image/')) return { name, text: '' };
  if (size > MAX_BYTES) throw new InputError(`${quote(name)} is past the limit of ${MAX_BYTES / 2 ** 20} MB`);
  const bytes = await file.arrayBuffer().catch(() => null);
  if (bytes === null) throw new InputError(`${quote(name)} cannot be read; is it a folder?`);
  return { name, text: legacyHookDecode(new Uint8Array(bytes)) };
}
