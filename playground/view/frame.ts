import type { Point } from '../../src/grid/types.js';
import type { Pair } from '../model/links.js';
import type { Setup } from '../model/setup.js';
import type { Overlay } from '../work/answer.js';
import type { Camera } from './camera.js';
import type { Theme } from './theme.js';

/** All that one drawing of a map needs. */
export interface Frame {
  context: CanvasRenderingContext2D;
  camera: Camera;
  setup: Setup;
  /** The setup's links. */
  pairs: readonly Pair[];
  overlay: Overlay;
  theme: Theme;
}

export const font = (size: number, weight: number): string =>
  `${weight} ${size}px Inter, system-ui, sans-serif`;

/** Visits each cell in view, with its row-major index. */
export function forEachVisible({ camera, setup }: Frame, visit: (cell: Point, index: number) => void): void {
  const { first, end } = camera.visible();
  for (let y = first.y; y < end.y; y++) {
    for (let x = first.x; x < end.x; x++) visit({ x, y }, y * setup.terrain.width + x);
  }
}

/** Adds to `path` a square or a hexagon, as the map has them, that is `across` pixels from side to side. */
export function outline({ camera }: Frame, path: CanvasPath, { x, y }: Point, across: number): void {
  const { corners } = camera.lattice;
  const last = corners[corners.length - 1];
  path.moveTo(x + last.x * across, y + last.y * across);
  for (const corner of corners) path.lineTo(x + corner.x * across, y + corner.y * across);
}

export function stroke({ context }: Frame, lines: Path2D, colour: string, width: number): void {
  Object.assign(context, { strokeStyle: colour, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
  context.stroke(lines);
}
