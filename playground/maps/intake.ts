import { InputError } from '../../src/base/checks.js';
import { quote } from '../../src/formats/lines.js';
import { formatOf, isCompanion, isMap, isPlainlyMap } from './detect.js';
import { type ImportOptions, notAMap, type Source } from './import.js';

export interface TextFile {
  name: string;
  text: string;
}

/** One map, with the options and the tilesets that were given for it. */
export interface Attempt extends Required<Source> {
  /** Whether it has been loaded, or left by closing the dialog. */
  over: boolean;
}

const blank = (): Attempt => ({
  text: '',
  legend: '',
  caseNumber: '1',
  solidLayers: '',
  solidProperties: '',
  companions: new Map(),
  over: false,
});

/**
 * All that the imports have been given. Each map is a new attempt, which takes nothing from the one before. An option or a
 * tileset goes to the attempt that is under way, or else to the next. What is refused changes nothing.
 */
export class Intake {
  attempt: Attempt = blank();
  #next: Attempt = blank();

  get #isUnderWay(): boolean {
    return this.attempt.text !== '' && !this.attempt.over;
  }

  /** Beside a map that is done with, it is for whichever is read first: that map again, or the next. */
  setOption(name: keyof ImportOptions, value: string): void {
    this.attempt[name] = value;
    if (!this.#isUnderWay) this.#next[name] = value;
  }

  /** A change within the same map. */
  edit(text: string): void {
    if (text === '' || this.attempt.text === '') this.replace(text);
    else this.resume().text = text;
  }

  /** Another map, unless it is the very text that is being tried. */
  replace(text: string): void {
    if (this.#isUnderWay && text === this.attempt.text) return;
    this.attempt = { ...this.#next, text };
    if (text !== '') this.#next = blank();
  }

  /** Text that was pasted or dropped on the page. */
  takeText(text: string): void {
    if (!isPlainlyMap(text)) throw notAMap('that text is');
    this.replace(text);
  }

  /** A tileset may come before its map, with it or after it. False if the map is yet to come. */
  takeFiles(files: readonly TextFile[]): boolean {
    const maps = files.filter(({ text }) => isMap(text));
    const companions = files.filter(({ text }) => isCompanion(text));
    if (maps.length > 1) {
      throw new InputError(`there are ${maps.length} maps among these files; give one at a time`);
    }
    if (maps.length + companions.length === 0) {
      throw notAMap(
        files.length === 1 ? `${quote(files[0].name)} is` : `each of these ${files.length} files is`,
      );
    }
    if (maps.length === 1) this.replace(maps[0].text);
    const hasMap = maps.length === 1 || (this.#isUnderWay && formatOf(this.attempt.text) === 'tiled');
    const owner = hasMap ? this.attempt : this.#next;
    for (const { name, text } of companions) owner.companions.set(name, text);
    return hasMap;
  }

  /** Takes up the attempt that is shown, so that what was given since it ended is its own. */
  resume(): Attempt {
    for (const [name, text] of this.#next.companions) this.attempt.companions.set(name, text);
    this.#next = blank();
    this.attempt.over = false;
    return this.attempt;
  }

  /** The map has been loaded, or the dialog closed. The attempt can still be seen there, changed and loaded again. */
  end(): void {
    if (this.attempt.text === '') this.attempt = blank();
    this.attempt.over = true;
    this.#next = blank();
  }
}
