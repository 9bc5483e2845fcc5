import { checkChoice, InputError, show } from '../../base/checks.js';
import { hyphenated } from '../../base/options.js';
import { type Entry, lineError, onlyEntry, readEntry, wordsOf } from './entries.js';
import { readAmount, writeAmount } from './notation.js';

/** What a map's header asks. Each place is `'outside'` or a key of the map's `markers`. */
export interface Question {
  kind: 'route' | 'trade-offs' | 'field' | 'corridor' | 'connect' | 'matrix' | 'seal';
  /** Any one of them will do, and likewise for `to`. */
  from?: string[];
  to?: string[];
  /** The places to join. Each cell of a marker is one. */
  at?: string[];
  /** What a seal shuts in, and what it shuts out: by default `'outside'`. */
  inside?: string[];
  outside?: string[];
  maxCost?: number;
  maxToll?: number;
  /** A corridor's margin: a cost, or a share of the best cost. */
  within?: number | `${number}%`;
  reach?: number;
  size?: number;
  closest?: boolean;
  towards?: boolean;
}

export const ROLES = ['from', 'to', 'at', 'inside', 'outside'] as const;

type Setting = Exclude<keyof Question, 'kind' | (typeof ROLES)[number]>;

/** How each setting is read, and the questions that take it. */
const SETTINGS: Record<Setting, { read(value: string): Question[Setting]; kinds: Question['kind'][] }> = {
  maxCost: { read: readAmount, kinds: ['route', 'field', 'matrix'] },
  maxToll: { read: readAmount, kinds: ['trade-offs'] },
  within: { read: readMargin, kinds: ['corridor'] },
  reach: { read: readWhole, kinds: ['route'] },
  size: { read: readWhole, kinds: ['route', 'field'] },
  closest: { read: readYesOrNo, kinds: ['route'] },
  towards: { read: readYesOrNo, kinds: ['field'] },
};

const KINDS: Question['kind'][] = ['route', 'trade-offs', 'field', 'corridor', 'connect', 'matrix', 'seal'];

/** The keys of a header that make up its question. */
export function questionKeys(): string[] {
  return ['question', ...ROLES, ...Object.keys(SETTINGS).map(hyphenated)];
}

/** The question of a header, if it has one. Whether its places exist is for the caller to check. */
export function readQuestion(entries: readonly Entry[]): Question | undefined {
  const asked = onlyEntry(entries, 'question');
  if (asked === undefined) {
    const keys = questionKeys();
    const stray = entries.find(({ key }) => keys.includes(key));
    if (stray) throw lineError(stray.line, `${stray.key} needs a line such as "question: route"`);
    return undefined;
  }
  const kind = readEntry(asked, (value) => checkChoice('question', value.toLowerCase(), KINDS));
  const question: Question = { kind };
  for (const role of ROLES) {
    const entry = onlyEntry(entries, role);
    if (entry) question[role] = readEntry(entry, wordsOf).map((word) => word.replace(/,$/, ''));
  }
  for (const [name, { read, kinds }] of Object.entries(SETTINGS)) {
    const entry = onlyEntry(entries, hyphenated(name));
    if (entry === undefined) continue;
    if (!kinds.includes(kind)) throw lineError(entry.line, misfit(name as Setting, kind));
    Object.assign(question, { [name]: readEntry(entry, read) });
  }
  return question;
}

/** The lines of a header that ask `question`. */
export function writeQuestion(question: Question): string[] {
  const lines = [`question: ${question.kind}`];
  for (const role of ROLES) {
    if (question[role]?.length) lines.push(`${role}: ${question[role].join(' ')}`);
  }
  for (const name of Object.keys(SETTINGS) as Setting[]) {
    const value = question[name];
    if (value === undefined) continue;
    if (!SETTINGS[name].kinds.includes(question.kind)) throw new InputError(misfit(name, question.kind));
    lines.push(`${hyphenated(name)}: ${writeSetting(value)}`);
  }
  return lines;
}

/** The first version of the header that holds a question. Written so, a file opens in as many releases as it can. */
export function versionFor(question: Question | undefined): number {
  return question?.kind === 'seal' || question?.inside?.length || question?.outside?.length ? 2 : 1;
}

function misfit(name: Setting, kind: Question['kind']): string {
  return `${hyphenated(name)} is for ${SETTINGS[name].kinds.join(' or ')}, but the question is ${kind}`;
}

function writeSetting(value: number | string | boolean): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return typeof value === 'number' ? writeAmount(value) : value;
}

function readMargin(value: string): Question['within'] {
  return value.endsWith('%') ? `${readAmount(value.slice(0, -1).trimEnd())}%` : readAmount(value);
}

function readWhole(value: string): number {
  if (/^\d+$/.test(value)) return Number(value);
  throw new InputError(`expected a whole number, got ${show(value)}`);
}

function readYesOrNo(value: string): boolean {
  return checkChoice('this', value.toLowerCase(), ['yes', 'no']) === 'yes';
}
