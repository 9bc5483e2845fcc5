import { formatNumber } from '../../src/draw/numbers.js';
import type { Point } from '../../src/grid/types.js';
import { svg } from './dom.js';

interface Options {
  /** Of the upright axis. */
  name: string;
  /** Where the level axis ends. */
  most: number;
  budget: number;
  /** The index of the point to single out, or -1. */
  chosen: number;
}

const [LEFT, RIGHT, TOP, BOTTOM] = [44, 310, 30, 150];

/** Walking against walls, as a staircase: a budget between two points buys the one on the left. */
export function plot(points: readonly Point[], { name, most, budget, chosen }: Options): SVGElement {
  const [highest, lowest] = [points[0].y, points[points.length - 1].y];
  const across = (x: number): number => LEFT + ((RIGHT - LEFT) * x) / most;
  const up = (y: number): number =>
    TOP + (BOTTOM - TOP - 14) * (highest > lowest ? (highest - y) / (highest - lowest) : 0.5);
  const label = (text: string, x: number, y: number, anchor: string): SVGElement =>
    svg('text', { x, y, 'text-anchor': anchor }, text);
  const dot = ({ x, y }: Point, className: string, r: number): SVGElement =>
    svg('circle', { class: className, cx: across(x), cy: up(y), r });
  const stairs = points.map(({ x, y }, rank) =>
    rank === 0 ? `M${across(x)} ${up(y)}` : `H${across(x)}V${up(y)}`,
  );
  const ticks =
    most <= 10 ? Array.from({ length: most + 1 }, (_, tick) => tick) : [0, Math.round(most / 2), most];
  const summary = `${name} falls from ${formatNumber(highest)} to ${formatNumber(lowest)} as the budget rises to ${most}`;
  return svg(
    'svg',
    { class: 'plot', viewBox: '0 0 320 186', role: 'img', 'aria-label': summary },
    svg('rect', {
      class: 'afforded',
      x: LEFT,
      y: TOP - 8,
      width: across(budget) - LEFT,
      height: BOTTOM - TOP + 8,
    }),
    svg('path', { class: 'axis', d: `M${LEFT} ${TOP - 8}V${BOTTOM}H${RIGHT}` }),
    svg('path', { class: 'stairs', d: `${stairs.join('')}H${RIGHT}` }),
    ...(points.length <= 40 ? points.map((point) => dot(point, 'point', 3.5)) : []),
    ...(chosen >= 0 ? [dot(points[chosen], 'chosen', 6.5)] : []),
    ...ticks.map((tick) => label(String(tick), across(tick), BOTTOM + 15, 'middle')),
    ...[...new Set([highest, lowest])].map((y) => label(formatNumber(y, 4), LEFT - 10, up(y) + 4, 'end')),
    label(name, 0, 11, 'start'),
    label('Walls broken (toll paid)', (LEFT + RIGHT) / 2, BOTTOM + 32, 'middle'),
  );
}
