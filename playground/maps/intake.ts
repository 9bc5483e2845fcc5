import { InputError } from '../../src/base/checks.js';
import { quote } from '../../src/formats/lines.js';
import { formatOf, isCompanion, isMap, isPlainlyMap } from './detect.js';
import { type ImportOptions, notAMap, type Source } from './import.js';

export interface TextFile {
  name: string;
  text: string;
}

const NO_OPTIONS: Required<ImportOptions> = {
  legend: '',
  caseNumber: '1',
  solidLayers: '',
  solidProperties: '',
};

/**
 * All that an import has been given: a map, its options and its tilesets. What went with one map never passes for
 * another's, and what is refused changes nothing.
 */
export class Intake {
  text = '';
  options: Required<ImportOptions> = NO_OPTIONS;
  /** Whether `text` has become the page's map. */
  loaded = false;
  #name = '';
  #companions = new Map<string, string>();
  /** The options set since the dialog was opened, and the companions given since the last load. The next map gets both. */
  #newOptions: ImportOptions = {};
  #newCompanions = new Map<string, string>();

  get source(): Source {
    return { text: this.text, ...this.options, companions: this.#companions };
  }

  setOption(name: keyof ImportOptions, value: string): void {
    this.options = { ...this.options, [name]: value };
    this.#newOptions[name] = value;
  }

  /** A change within the same map. */
  edit(text: string): void {
    this.text = text;
    this.loaded = false;
  }

  /** The same text again, or a Tiled map that was saved again, keeps its options and tilesets. */
  replace(text: string, name = ''): void {
    const savedAgain = name !== '' && name === this.#name && formatOf(text) === 'tiled';
    if (text !== this.text && !savedAgain) {
      this.options = { ...NO_OPTIONS, ...this.#newOptions };
      this.#companions = new Map(this.#newCompanions);
    }
    this.#name = name;
    this.edit(text);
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
    if (maps.length === 1) this.replace(maps[0].text, maps[0].name);
    for (const { name, text } of companions) {
      this.#companions.set(name, text);
      this.#newCompanions.set(name, text);
    }
    return maps.length === 1 || (!this.loaded && formatOf(this.text) === 'tiled');
  }

  /** The map has been read. */
  succeed(): void {
    this.loaded = true;
    this.#newCompanions.clear();
  }

  /** The options are out of sight from now on. */
  putAway(): void {
    this.#newOptions = {};
  }
}
