// The names and sums of a lesson. They keep their size however far out the view is.
import { COLOURS } from '../../src/draw/palette.js';
import type { Point } from '../../src/grid/types.js';
import { pointAt } from '../model/terrain.js';
import { amount } from '../work/words.js';
import { type Frame, font } from './frame.js';
import { pinRadius } from './marks.js';
import { WAY_COLOURS } from './theme.js';

/** By its centre. */
interface Box extends Point {
  width: number;
  height: number;
}

/** The sides of its cell that a label tries, in order. */
const SIDES = [
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
  [0, -2],
  [0, 2],
];

const overlaps = (a: Box, b: Box): boolean =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;

export function drawLabels(frame: Frame): void {
  const { context, camera, overlay, setup } = frame;
  const { ways = [], notes = [] } = overlay;
  const labels = [
    ...notes.map((note) => ({ ...note, fill: COLOURS.paper as string, ink: COLOURS.ink as string })),
    ...ways.map(({ name, cost, labelled }, rank) => ({
      text: `${name}: ${amount(cost)}`,
      cell: labelled,
      fill: WAY_COLOURS[rank],
      ink: COLOURS.paper,
    })),
  ];
  const size = camera.view.width < 500 ? 11.5 : 14;
  const side = Math.max(camera.scale, 2 * pinRadius(camera));
  const centreOf = (cell: number): Point => camera.centreOf(pointAt(setup.terrain, cell));
  const anchors = labels.flatMap(({ cell }) => (cell === undefined ? [] : [centreOf(cell)]));
  const pins = setup.places.map((pin) => camera.centreOf(pin));
  const taken: Box[] = [...anchors, ...pins].map((centre) => ({ ...centre, width: side, height: side }));
  context.font = font(size, 600);
  for (const { text, cell, fill, ink } of labels) {
    const anchor = cell === undefined ? { x: camera.view.width / 2, y: camera.top } : centreOf(cell);
    if (cell !== undefined && !camera.shows(anchor, 0)) continue;
    const blank = { ...anchor, width: context.measureText(text).width + size, height: size * 1.6 };
    const boxes = SIDES.map((direction) => beside(frame, blank, direction, cell === undefined ? 0 : side));
    const box = boxes.find((box) => !taken.some((other) => overlaps(box, other))) ?? boxes[0];
    taken.push(box);
    context.beginPath();
    context.roundRect(box.x - box.width / 2, box.y - box.height / 2, box.width, box.height, size / 2);
    Object.assign(context, { fillStyle: fill, strokeStyle: ink, lineWidth: 1 });
    context.fill();
    context.stroke();
    context.fillStyle = ink;
    context.fillText(text, box.x, box.y + 0.5);
  }
}

/** The box moved clear of a square of `side` at its centre, and then back into view. */
function beside({ camera: { view } }: Frame, box: Box, [dx, dy]: number[], side: number): Box {
  const move = (at: number, by: number, length: number, room: number): number => {
    const moved = at + by * ((side + length) / 2 + 3);
    return Math.max(length / 2 + 1, Math.min(moved, room - length / 2 - 1));
  };
  return { ...box, x: move(box.x, dx, box.width, view.width), y: move(box.y, dy, box.height, view.height) };
}
