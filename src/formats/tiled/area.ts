import type { Point } from '../../grid/types.js';

/** A rectangle of tiles, in Tiled's tile coordinates. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The least area that holds them all. There must be at least one. */
export function enclosing(areas: readonly Area[]): Area {
  return areas.reduce((a, b) => {
    // Adding 0 turns -0 into 0.
    const x = Math.min(a.x, b.x) + 0;
    const y = Math.min(a.y, b.y) + 0;
    const width = Math.max(a.x + a.width, b.x + b.width) - x;
    return { x, y, width, height: Math.max(a.y + a.height, b.y + b.height) - y };
  }, areas[0]);
}

/** What two areas share. A side is 0 if that is nothing. */
export function overlap(a: Area, b: Area): Area {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.max(0, Math.min(a.x + a.width, b.x + b.width) - x);
  return { x, y, width, height: Math.max(0, Math.min(a.y + a.height, b.y + b.height) - y) };
}

export function moved({ x, y, width, height }: Area, by: Point): Area {
  return { x: x + by.x, y: y + by.y, width, height };
}

export function tilesIn({ width, height }: Area): number {
  return width * height;
}
