import type { Point } from '../grid/types.js';
import type { Figure, Text, Tiles } from './figures.js';
import { printable } from './lettering.js';
import { COLOURS } from './palette.js';
import { pictureOf } from './picture.js';
import type { Scene } from './scene.js';

/** A scene as an SVG document. A grid with a side over 1024 is sampled; its paths are not. */
export function drawSvg(scene: Scene): string {
  const { width, height, figures } = pictureOf(scene, 1024, printable);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="Helvetica, Arial, sans-serif" stroke-linecap="round" stroke-linejoin="round">`,
    ...figures.map(element).filter((line) => line !== ''),
    '</svg>\n',
  ].join('\n');
}

const round = (value: number): number => Math.round(value * 100) / 100;
const through = (points: readonly Point[]): string =>
  `M${points.map(({ x, y }) => `${round(x)} ${round(y)}`).join(' ')}`;
const faded = (opacity: number | undefined): string => (opacity === undefined ? '' : ` opacity="${opacity}"`);

function element(figure: Figure): string {
  switch (figure.kind) {
    case 'tiles':
      return tiles(figure);
    case 'fill':
      return path(
        `fill="${figure.colour}" shape-rendering="crispEdges"`,
        figure.polygons.map(through).join(''),
      );
    case 'stroke':
      return path(
        `fill="none" stroke="${figure.colour}" stroke-width="${round(figure.width)}"${faded(figure.opacity)}`,
        figure.lines.map(through).join(''),
      );
    case 'text':
      return label(figure);
  }
}

function path(attributes: string, outline: string): string {
  return outline && `<path ${attributes} d="${outline}"/>`;
}

/** One element for each shade, with its hexagons or with a rectangle for each run of it along a row. */
function tiles({ tiling, shades, colours, opacity }: Tiles): string {
  const { columns, rows, hexagonal } = tiling;
  const outlines = colours.map(() => '');
  const sides = tiling.layout.corners
    .map(({ x, y }, index, corners) => {
      const next = corners[(index + 1) % corners.length];
      return `${round(next.x - x)} ${round(next.y - y)}`;
    })
    .slice(0, -1)
    .join(' ');
  for (let y = 0; y < rows; y++) {
    const row = shades.subarray(y * columns, (y + 1) * columns);
    for (let x = 0, end = 1; x < columns; x = end, end++) {
      while (!hexagonal && end < columns && row[end] === row[x]) end++;
      if (colours[row[x]] === undefined) continue;
      outlines[row[x]] += hexagonal
        ? `${through(tiling.outline(x, y).slice(0, 1))}l${sides}z`
        : `M${x} ${y}H${end}v1H${x}z`;
    }
  }
  // Sharp edges leave no seam between rectangles. Between hexagons, a stroke covers it.
  const group = hexagonal
    ? 'stroke-width="0.6"'
    : `transform="scale(${tiling.width} ${tiling.height})" shape-rendering="crispEdges"`;
  const paint = (colour: string | undefined): string =>
    `fill="${colour}"${hexagonal ? ` stroke="${colour}"` : ''}`;
  const paths = outlines.flatMap((outline, shade) => path(paint(colours[shade]), outline) || []);
  return [`<g ${group}${faded(opacity)}>`, ...paths, '</g>'].join('\n');
}

function label({ text, at, anchor, size, colour, halo }: Text): string {
  const escaped = text.replace(/[<>&]/g, (character) => `&#${character.charCodeAt(0)};`);
  const rim = halo
    ? ` stroke="${COLOURS.paper}" stroke-width="${round(size * 0.26)}" paint-order="stroke"`
    : '';
  return `<text x="${round(at.x)}" y="${round(at.y + 0.36 * size)}" text-anchor="${anchor}" font-size="${round(size)}" fill="${colour}"${rim}>${escaped}</text>`;
}
