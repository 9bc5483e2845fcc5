import { InputError } from '../../src/base/checks.js';
import { readAlgospot } from '../../src/formats/contest/algospot.js';
import { readJailbreak } from '../../src/formats/contest/jailbreak.js';
import { count, LINE_END, plainText } from '../../src/formats/lines.js';
import { parseMovingAiMap } from '../../src/formats/movingai/index.js';
import { hasHeader } from '../../src/formats/text/entries.js';
import { readMap } from '../../src/formats/text/parse-map.js';
import type { Legend } from '../../src/index.js';
import { decodeLink } from '../link/format.js';
import { pinsOf } from '../model/places.js';
import { withLesson } from '../model/setup.js';
import { MUD } from '../model/terrain.js';
import { formatOf, isMap } from './detect.js';
import { fromGrid, type Imported } from './from-grid.js';
import { follow, guess, outlookOf } from './question.js';
import { readTiled } from './tiled.js';

/** As they are typed in the dialog. */
export interface ImportOptions {
  /** JSON, for a text or Moving AI map. */
  legend?: string;
  /** Which case of a Jailbreak input, from 1. */
  caseNumber?: string;
  /** For a Tiled map: names with commas between them. */
  solidLayers?: string;
  solidProperties?: string;
}

/** A map as the user gave it. */
export interface Source extends ImportOptions {
  text: string;
  /** The tilesets and templates that came with a Tiled map, by file name. */
  companions?: Map<string, string>;
}

const READERS = {
  text: readText,
  movingai: readMovingAi,
  tiled: readTiled,
  algospot: readMaze,
  jailbreak: readPrison,
  link: readLink,
};

/** Reads a map with the library's reader for its format. */
export async function importMap(source: Source): Promise<Imported> {
  try {
    return await READERS[formatOf(source.text)](source);
  } catch (error) {
    throw isMap(source.text) ? error : notAMap('that text is');
  }
}

/** `subject` ends with its verb. */
export function notAMap(subject: string): InputError {
  return new InputError(
    `${subject} not a map that the playground reads: text, Algospot, Jailbreak, Moving AI, Tiled or a share link`,
  );
}

function legendOf({ legend = '' }: Source): Legend {
  try {
    return JSON.parse(legend.trim() || '{}');
  } catch {
    throw new InputError('the legend must be JSON, such as { "X": "solid", "~": { "friction": 5 } }');
  }
}

export function readText(source: Source): Imported {
  const mud: Legend = hasHeader(source.text) ? {} : { '~': { friction: MUD } };
  const { grid, markers, question, header } = readMap(source.text, {
    legend: { ...mud, ...legendOf(source) },
  });
  const { asked, note } = question ? follow(question, markers) : guess(markers);
  const unmarked = !question && asked.places.length === 0;
  const setup = fromGrid(grid, header?.options.friction ?? 0, unmarked ? undefined : asked.places);
  return {
    setup: {
      ...withLesson({ ...setup, ...asked, places: setup.places }),
      ...outlookOf(header?.playground ?? {}),
    },
    note,
  };
}

function readMovingAi(source: Source): Imported {
  // A shore takes a link for each step across it, and a real map has more of those than the page holds.
  const legend: Legend = { W: 'solid', ...legendOf(source) };
  const { grid, markers } = parseMovingAiMap(source.text, { legend });
  const { places } = guess(markers).asked;
  return { setup: fromGrid(grid, 1, places.length > 0 ? places : undefined) };
}

/** A contest's input without the spaces that some people put between the cells of a row. `sides` finds the other lines. */
function unspaced(text: string, sides: RegExp): string {
  const lines = plainText(text).split(LINE_END);
  const first = lines.findIndex((line) => line.trim() !== '');
  const isSpacedRow = (line: string): boolean => !/\S\S/.test(line) && !sides.test(line);
  return lines
    .map((line, rank) => (rank > first && isSpacedRow(line) ? line.replace(/\s/g, '') : line))
    .join('\n');
}

function readMaze({ text }: Source): Imported {
  return { setup: fromGrid(readAlgospot(unspaced(text, /[2-9]/)), 0) };
}

function readPrison({ text: given, caseNumber: typed }: Source): Imported {
  const caseNumber = typed || '1';
  const text = unspaced(given, /\d/);
  // One case copied out of an input has no count before it.
  const counted = /^\s*\d+\s+\d+\s+\d/.test(text);
  const prisons = [...readJailbreak(counted ? text : `1 ${text}`)];
  const prison = prisons[Number(caseNumber) - 1];
  if (!prison)
    throw new InputError(`there is no case ${caseNumber}: the input has ${count(prisons.length, 'case')}`);
  return {
    setup: withLesson({
      ...fromGrid(prison.grid, 0, pinsOf(prison.prisoners)),
      outside: true,
      mode: 'connect',
    }),
    note:
      prisons.length > 1
        ? `This is case ${caseNumber} of ${prisons.length}. Choose another under Import.`
        : undefined,
  };
}

async function readLink({ text }: Source): Promise<Imported> {
  const link = plainText(text.slice(Math.max(0, text.search(/(?<=#)v\d+\.|v\d+\.eJ/))));
  try {
    // After a space come either more words, or the rest of a link that a mail program has broken into lines.
    return { setup: await decodeLink(link).catch(() => decodeLink(link.replace(/\s/g, ''))) };
  } catch (error) {
    throw new InputError(`this link cannot be opened: ${(error as Error).message}`);
  }
}
