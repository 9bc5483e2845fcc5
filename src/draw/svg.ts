import { encode } from 'fast-png';
import type { Point } from '../grid/types.js';
import type { Figure, Text, Tiles } from './figures.js';
import { printable } from './lettering.js';
import { COLOURS, channelsOf } from './palette.js';
import { pictureOf } from './picture.js';
import type { Scene } from './scene.js';

/** Tiles with more runs of one shade than this are an image. Each run as a rectangle takes some 20 bytes. */
const MOST_RUNS = 20_000;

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
      return figure.tiling.hexagonal || runsIn(figure.shades) <= MOST_RUNS ? tiles(figure) : image(figure);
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

function runsIn(shades: Uint8Array): number {
  let runs = 0;
  for (let tile = 0; tile < shades.length; tile++) if (shades[tile] !== shades[tile - 1]) runs++;
  return runs;
}

/** An embedded PNG with a pixel for each tile. */
function image({ tiling, shades, colours, opacity }: Tiles): string {
  const { columns, rows, width, height } = tiling;
  // The encoder needs the clear entry of a palette to come first.
  const palette = colours.includes(undefined) ? [[0, 0, 0, 0]] : [];
  const alpha = palette.length > 0 ? [255] : [];
  const entries = colours.map((colour) =>
    colour === undefined ? 0 : palette.push([...channelsOf(colour), ...alpha]) - 1,
  );
  const data = shades.map((shade) => entries[shade]);
  const png = encode(
    { width: columns, height: rows, depth: 8, channels: 1, data, palette },
    { zlib: { level: 6 } },
  );
  const base64 = btoa(Array.from(png, (byte) => String.fromCharCode(byte)).join(''));
  return (
    `<image width="${round(columns * width)}" height="${round(rows * height)}" preserveAspectRatio="none"${faded(opacity)} ` +
    `image-rendering="optimizeSpeed" style="image-rendering:pixelated" ` +
    `xmlns:xlink="http://www.w3.org/1999/xlink" xlink:href="data:image/png;base64,${base64}"/>`
  );
}

function label({ text, at, anchor, size, colour, halo }: Text): string {
  const escaped = text.replace(/[<>&]/g, (character) => `&#${character.charCodeAt(0)};`);
  const rim = halo
    ? ` stroke="${COLOURS.paper}" stroke-width="${round(size * 0.26)}" paint-order="stroke"`
    : '';
  return `<text x="${round(at.x)}" y="${round(at.y + 0.36 * size)}" text-anchor="${anchor}" font-size="${round(size)}" fill="${colour}"${rim}>${escaped}</text>`;
}
