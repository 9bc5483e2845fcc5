import { type Figure, rectangle } from './figures.js';
import { formatNumber } from './numbers.js';
import { COLOURS } from './palette.js';
import type { Heat } from './scene.js';
import { HEAT, STEPS, shadeColours } from './shades.js';

export function colourBar({ title, least, most }: Heat, top: number, zoom: number): Figure[] {
  const text = (content: string, x: number, y: number): Figure => ({
    kind: 'text',
    text: content,
    at: { x: x * zoom, y: top + y * zoom },
    anchor: 'middle',
    size: 14 * zoom,
    colour: COLOURS.ink,
  });
  const step = (384 * zoom) / STEPS;
  return [
    ...shadeColours()
      .slice(HEAT)
      .map((colour, index) =>
        rectangle(
          { left: 100 * zoom + index * step, top: top + 14 * zoom, width: step, height: 14 * zoom },
          colour,
        ),
      ),
    text(title, 60, 21),
    ...[0, 0.5, 1].map((share) =>
      text(formatNumber(least + share * (most - least), 4), 100 + 384 * share, 42),
    ),
  ];
}
