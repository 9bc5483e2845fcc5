// The costs that stand on cells. Where a path runs, only the doors keep theirs, drawn over it.
import { formatNumber } from '../../src/draw/numbers.js';
import { COLOURS } from '../../src/draw/palette.js';
import type { Point } from '../../src/grid/types.js';
import type { Overlay } from '../work/answer.js';
import { type Frame, font, forEachVisible, outline } from './frame.js';

/** The least cell that holds a digit, and the least in which a lesson shows one. */
const LEAST_SCALE = 12;
const LESSON_SCALE = 18;
/** The pixels of a cell that each character of a number needs. */
const PER_CHARACTER = 8;

export const numberFont = (scale: number): string =>
  font(Math.max(scale * 0.42, Math.min(scale * 0.72, 12)), 500);

/** A number as a cell of this size has room for it, or null. */
export function fitNumber(value: number, scale: number): string | null {
  const texts = [4, 3, 2].map((digits) => formatNumber(value, digits));
  return (scale >= LEAST_SCALE && texts.find((text) => text.length * PER_CHARACTER <= scale + 2)) || null;
}

/** The least scale at which each cost of an overlay shows, to three digits or in full. */
export function readableScale({ heat }: Overlay): number {
  if (heat === undefined) return LESSON_SCALE;
  const characters = Math.max(formatNumber(Math.ceil(heat.most)).length, heat.whole ? 0 : 4);
  return Math.max(LESSON_SCALE, (characters + 0.5) * PER_CHARACTER);
}

/** A cell that waits is ringed, and a door is framed. */
export function drawCosts(frame: Frame): void {
  const { context, camera, setup, overlay, theme } = frame;
  const { heat, waiting, paths = [], ways = [] } = overlay;
  const { scale } = camera;
  if (heat === undefined || scale < LEAST_SCALE) return;
  const { cells, tolls } = setup.terrain;
  const crossed = new Set([...paths, ...ways.map((way) => way.cells)].flatMap((path) => [...path]));
  context.font = numberFont(scale);
  forEachVisible(frame, (cell, index) => {
    const cost = Math.min(heat.costs[index], waiting?.[index] ?? Infinity);
    const toll = tolls[cells[index]];
    if (cost === Infinity || toll === Infinity || (toll === 0 && crossed.has(index))) return;
    const centre = camera.centreOf(cell);
    const text = fitNumber(cost, scale);
    const ink = heat.costs[index] < Infinity ? COLOURS.ink : theme.ink;
    if (text !== null && crossed.has(index)) drawHalo(frame, centre, text);
    context.fillStyle = context.strokeStyle = ink;
    context.lineWidth = Math.max(1, scale / 22);
    if (text !== null) context.fillText(text, centre.x, centre.y + scale * 0.04, scale * 0.86);
    drawBadge(frame, centre, toll > 0, heat.costs[index] === Infinity);
  });
}

function drawHalo({ context, camera: { scale } }: Frame, { x, y }: Point, text: string): void {
  Object.assign(context, {
    strokeStyle: COLOURS.paper,
    lineWidth: Math.max(3, scale / 6),
    lineJoin: 'round',
  });
  context.strokeText(text, x, y + scale * 0.04, scale * 0.86);
}

function drawBadge(frame: Frame, centre: Point, framed: boolean, ringed: boolean): void {
  const { context, camera } = frame;
  context.beginPath();
  if (ringed) context.arc(centre.x, centre.y, camera.scale * 0.42, 0, 2 * Math.PI);
  if (framed) outline(frame, context, centre, camera.scale * 0.86);
  context.globalAlpha = ringed ? 0.45 : 0.75;
  context.stroke();
  context.globalAlpha = 1;
}
