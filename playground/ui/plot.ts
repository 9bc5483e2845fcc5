import { formatNumber } from '../../src/draw/numbers.js';
import type { Point } from '../../src/grid/types.js';
import { svg } from './dom.js';

const [LEFT, RIGHT, TOP, BOTTOM] = [44, 310, 30, 150];
/** From each end of the level axis to the nearest point, and the least room between two of its numbers. */
const INSET = 16;
const TICK_ROOM = 30;

/** Walking against walls, as a staircase: a budget between two points buys the one on the left. `spent` and `name` label its axes. */
export function plot(points: readonly Point[], spent: string, name: string, chosen: number): SVGElement {
  const [highest, lowest] = [points[0].y, points[points.length - 1].y];
  const [least, most] = [points[0].x, points[points.length - 1].x];
  const across = (x: number): number =>
    LEFT + INSET + (RIGHT - LEFT - 2 * INSET) * (most > least ? (x - least) / (most - least) : 0.5);
  const up = (y: number): number =>
    TOP + (BOTTOM - TOP - 14) * (highest > lowest ? (highest - y) / (highest - lowest) : 0.5);
  const label = (text: string, x: number, y: number, anchor: string): SVGElement =>
    svg('text', { x, y, 'text-anchor': anchor }, text);
  const dot = ({ x, y }: Point, className: string, r: number): SVGElement =>
    svg('circle', { class: className, cx: across(x), cy: up(y), r });
  const stairs = points.map(({ x, y }, rank) =>
    rank === 0 ? `M${across(x)} ${up(y)}` : `H${across(x)}V${up(y)}`,
  );
  const ticks = [least];
  for (const { x } of points) {
    if (across(x) - across(ticks[ticks.length - 1]) >= TICK_ROOM) ticks.push(x);
  }
  const summary = `${name} falls from ${formatNumber(highest)} to ${formatNumber(lowest)} as the budget rises to ${formatNumber(most)}`;
  return svg(
    'svg',
    { class: 'plot', viewBox: '0 0 320 186', role: 'img', 'aria-label': summary },
    svg('rect', {
      class: 'afforded',
      x: LEFT,
      y: TOP - 8,
      width: across(points[chosen].x) - LEFT,
      height: BOTTOM - TOP + 8,
    }),
    svg('path', { class: 'axis', d: `M${LEFT} ${TOP - 8}V${BOTTOM}H${RIGHT}` }),
    svg('path', { class: 'stairs', d: `${stairs.join('')}H${RIGHT}` }),
    ...(points.length <= 40 ? points.map((point) => dot(point, 'point', 3.5)) : []),
    dot(points[chosen], 'chosen', 6.5),
    ...ticks.map((tick) => label(formatNumber(tick, 3), across(tick), BOTTOM + 15, 'middle')),
    ...[...new Set([highest, lowest])].map((y) => label(formatNumber(y, 4), LEFT - 10, up(y) + 4, 'end')),
    label(name, 0, 11, 'start'),
    label(spent, (LEFT + RIGHT) / 2, BOTTOM + 32, 'middle'),
  );
}
