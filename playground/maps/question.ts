// The page's places and question, to and from those of a text map.

import { checkChoice, InputError } from '../../src/base/checks.js';
import { quote } from '../../src/formats/lines.js';
import type { Question } from '../../src/formats/text/question.js';
import type { Point } from '../../src/grid/types.js';
import { joins, LESSONS, type Mode, OUTSIDE, type Outlook, type Setup } from '../model/setup.js';
import { listOf } from '../work/words.js';
import { namedPins, refuse } from './from-grid.js';

type Markers = Record<string, Point[]>;

/** The part of a setup that a map's markers and question give. */
interface Asked {
  asked: Pick<Setup, 'places'> & Partial<Setup>;
  note?: string;
}

const MODES_BY_KIND: Partial<Record<Question['kind'], Mode>> = {
  route: 'route',
  'trade-offs': 'budget',
  field: 'field',
  connect: 'connect',
  seal: 'seal',
};

/** It keeps the ends and the places of the other tabs too. */
export function questionOf(setup: Setup): Question {
  const { mode, from, to, places, outside, budget } = setup;
  const ends = {
    from: [from],
    to: [to],
    at: [...places.map(({ label }) => label), ...(outside ? [OUTSIDE] : [])],
  };
  if (mode === 'seal') return { kind: 'seal', ...ends, inside: places.map(({ label }) => label) };
  if (mode === 'budget') return { kind: 'trade-offs', ...ends, maxToll: budget ?? undefined };
  return { kind: joins(setup) ? 'connect' : mode === 'field' ? 'field' : 'route', ...ends };
}

/** The header's `playground` line: what the page shows that is no part of the question. */
export function shownOf({ mode, lesson, step }: Outlook): Record<string, string> {
  return mode === 'steps'
    ? { tab: mode, lesson, step: String(step === null ? 'last' : step + 1) }
    : { lesson };
}

export function outlookOf({ tab, lesson, step }: Record<string, string | undefined>): Partial<Outlook> {
  const outlook: Partial<Outlook> = {};
  if (tab === 'steps') outlook.mode = tab;
  if (lesson !== undefined) outlook.lesson = checkChoice("the playground's lesson", lesson, LESSONS);
  if (step === undefined) return outlook;
  if (!/^(last|[1-9]\d{0,8})$/.test(step)) {
    throw new InputError(`the playground's step must be "last" or a number from 1, got ${quote(step)}`);
  }
  return { ...outlook, step: step === 'last' ? null : Number(step) - 1 };
}

function pointsOf(markers: Markers, names: Iterable<string>): (Point & { name: string })[] {
  return [...new Set(names)].flatMap((name) =>
    Object.hasOwn(markers, name) ? markers[name].map((point) => ({ ...point, name })) : [],
  );
}

/** With no question, `S` is the start and `E` the end, a map with only `$` is a jailbreak, and many places are joined. */
export function guess(markers: Markers): Asked {
  const started = Object.hasOwn(markers, 'S');
  const points = pointsOf(markers, [...(started ? ['S', 'E'] : []), ...Object.keys(markers).sort()]);
  const { pins, note } = namedPins(points);
  const outside = points.length > 0 && points.every(({ name }) => name === '$');
  const joined = outside || (points.length > 2 && !started);
  return { asked: { places: pins, outside, mode: joined ? 'connect' : 'route' }, note };
}

/** Throws, by name, on whatever the page would have to answer differently. */
export function follow(question: Question, markers: Markers): Asked {
  const { kind, from = [], to = [], at = [], inside = [], outside = [], maxToll = Infinity } = question;
  const mode = MODES_BY_KIND[kind];
  const ends = mode === 'connect' || mode === 'seal' ? [] : mode === 'field' ? [from] : [from, to];
  const cellsIn = (names: string[]): number => pointsOf(markers, names).length + +names.includes(OUTSIDE);
  refuse([
    mode === undefined && `the question "${kind}"`,
    question.maxCost !== undefined && 'max-cost',
    Boolean(question.reach) && 'reach',
    (question.size ?? 1) !== 1 && 'size',
    question.closest === true && 'closest',
    question.towards === true && 'towards',
    ends.some((names) => cellsIn(names) > 1) && 'an end with several cells',
    mode === 'seal' && outside.some((name) => name !== OUTSIDE) && 'a seal against anything but the outside',
    mode === 'seal' && inside.includes(OUTSIDE) && 'a seal round the outside',
  ]);
  // The page joins or seals all of its places, so any that the question leaves out must go.
  const all = [...at, ...from, ...to, ...Object.keys(markers).sort()];
  const chosen = mode === 'connect' ? at : mode === 'seal' ? inside : [];
  const names = chosen.length > 0 ? chosen : all;
  const dropped = Object.keys(markers).filter((name) => !names.includes(name));
  const points = pointsOf(markers, names);
  const { pins, note } = namedPins(points);
  const labelOf = ([name]: string[]): string | undefined =>
    name === OUTSIDE ? name : pins[points.findIndex((point) => point.name === name)]?.label;
  const labels = [...pins.map(({ label }) => label), OUTSIDE];
  const start = labelOf(from) ?? labels.find((label) => label !== labelOf(to)) ?? OUTSIDE;
  const end = labelOf(to) ?? labels.find((label) => label !== start) ?? OUTSIDE;
  const deed = mode === 'seal' ? 'shut them in' : 'join them';
  const left = dropped.length > 0 && `Left out, since the question does not ${deed}: ${listOf(dropped)}.`;
  const budget = maxToll < Infinity ? maxToll : null;
  return {
    asked: { places: pins, from: start, to: end, outside: at.includes(OUTSIDE), mode, budget },
    note: [note, left].filter(Boolean).join(' ') || undefined,
  };
}
