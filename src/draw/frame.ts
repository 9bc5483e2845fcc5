import { formatNumber } from './numbers.js';
import type { Heat, Scene } from './scene.js';
import type { Shading } from './shades.js';

/** Where things go in a picture, in pixels. SVG and PNG share it, so they look alike. */
export interface Frame {
  width: number;
  height: number;
  /** The side of one shade's square, and of one cell. They differ where the grid is sampled. */
  square: number;
  cell: number;
  pathWidth: number;
  openedSide: number;
  pinRadius: number;
  legend: Legend | undefined;
}

/** The colour bar under a heat map. Each label is centred `share` of the way along it. */
export interface Legend {
  left: number;
  top: number;
  width: number;
  height: number;
  title: string;
  labels: { share: number; text: string }[];
}

const TARGET_SIDE = 1024;
const LARGEST_CELL = 32;
const LEGEND = { width: 384, height: 14, left: 100, above: 14, below: 34, right: 52 };

/** Lays out a picture about a screen wide, with a whole number of pixels to each square. */
export function frameOf({ grid, heat }: Scene, { columns, rows, block }: Shading): Frame {
  const square = Math.max(1, Math.min(LARGEST_CELL, Math.floor(TARGET_SIDE / Math.max(columns, rows))));
  const cell = square / block;
  // Marks keep their size on screen when a large picture is shrunk to fit.
  const least = Math.max(1, (cell * Math.max(grid.width, grid.height)) / TARGET_SIDE);
  const zoom = Math.round(least);
  const bottom = rows * square;
  return {
    width: Math.max(columns * square, heat ? (LEGEND.left + LEGEND.width + LEGEND.right) * zoom : 0),
    height: bottom + (heat ? (LEGEND.above + LEGEND.height + LEGEND.below) * zoom : 0),
    square,
    cell,
    pathWidth: Math.max(2 * least, cell * 0.2),
    openedSide: Math.max(4 * least, cell),
    pinRadius: Math.max(6 * least, cell * 0.4),
    legend: heat && {
      left: LEGEND.left * zoom,
      top: bottom + LEGEND.above * zoom,
      width: LEGEND.width * zoom,
      height: LEGEND.height * zoom,
      title: heat.title,
      labels: labelsOf(heat),
    },
  };
}

function labelsOf({ least, most, title }: Heat): Legend['labels'] {
  // A narrow band of large costs needs more digits to tell its ends apart.
  const digits = most > least ? Math.min(7, 3 + Math.ceil(Math.log10(most / (most - least)))) : 7;
  const shares = title === 'source' ? [0, 1] : [0, 0.5, 1];
  return (most > least ? shares : [0]).map((share) => {
    const value = least + share * (most - least);
    return { share, text: value < 1e8 ? formatNumber(value, digits) : value.toExponential(3) };
  });
}
