import type { Point } from '../grid/types.js';

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export function cornersOf({ left, top, width, height }: Box): Point[] {
  return [
    { x: left, y: top },
    { x: left + width, y: top },
    { x: left + width, y: top + height },
    { x: left, y: top + height },
  ];
}

export function squareRound({ x, y }: Point, side: number): Box {
  return { left: x - side / 2, top: y - side / 2, width: side, height: side };
}

export function centreOf({ left, top, width, height }: Box): Point {
  return { x: left + width / 2, y: top + height / 2 };
}
