import { formatNumber } from '../../src/draw/numbers.js';
import { count } from '../../src/formats/lines.js';
import type { Point } from '../../src/grid/types.js';
import { placeOf } from '../model/places.js';
import { labelsAsked, OUTSIDE, type Setup } from '../model/setup.js';
import { kindAt } from '../model/terrain.js';
import type { Report } from './answer.js';

export const amount = (value: number): string => (value === Infinity ? '∞' : formatNumber(value, 6));
export const position = ({ x, y }: Point): string => `${x},${y}`;
export const doors = (opened: number): string => (opened === 0 ? 'no doors' : count(opened, 'door'));
export const nameOf = (label: string): string => (label === OUTSIDE ? 'the outside' : label);

const LIST = new Intl.ListFormat('en-GB');

/** `A, B and the outside`, or `12 places`. */
export function namesOf(labels: readonly string[]): string {
  if (labels.length > 5) return `all ${labels.length} places`;
  return LIST.format(labels.map(nameOf));
}

/** A cost as a count of doors, where that is all it is. */
export function price({ cost, opened }: { cost: number; opened: readonly Point[] }): string {
  if (cost !== opened.length) return `Cost ${amount(cost)}`;
  return cost === 0 ? 'No doors to open' : `${count(cost, 'door')} to open`;
}

/** A library message as a sentence, with its options as the page calls them. */
export function sentenceOf(message: string): string {
  const plain = message
    .replace(/`legend: (\{.*?\})`/g, 'the legend $1')
    .replace('with `solidLayers`', 'under "Solid layers"')
    .replace('name it with `solidProperties`', 'rename it to collides');
  return `${plain[0].toUpperCase()}${plain.slice(1)}${/[.?]$/.test(plain) ? '' : '.'}`;
}

export function noWay(setup: Setup): Report {
  const labels = labelsAsked(setup);
  const buried = labels.find((label) => {
    const place = placeOf(setup, label);
    return place !== OUTSIDE && kindAt(setup.terrain, place).toll === Infinity;
  });
  const sentence = buried
    ? `${buried} stands on a solid cell. Move it, or paint floor under it.`
    : `Solid walls leave no way to join ${namesOf(labels)}. Paint a door in one of them.`;
  return { headline: 'No way through', sentence, overlay: {} };
}
