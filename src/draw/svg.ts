import type { Point } from '../grid/types.js';
import { type Frame, frameOf, type Legend } from './frame.js';
import { COLOURS } from './palette.js';
import type { Pin, Scene } from './scene.js';
import { HEAT, type Shading, STEPS, shade, shadeColours } from './shades.js';

/** A scene as an SVG document. A grid with a side over 1024 is sampled; its paths are not. */
export function drawSvg(scene: Scene): string {
  const shading = shade(scene, 1024);
  const frame = frameOf(scene, shading);
  const { width, height, legend } = frame;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="sans-serif">`,
    `<rect width="${width}" height="${height}" fill="${COLOURS.paper}"/>`,
    `<g transform="scale(${frame.square})" shape-rendering="crispEdges">`,
    ...cells(shading),
    '</g>',
    ...marks(scene, frame),
    ...(legend ? colourBar(legend) : []),
    '</svg>\n',
  ].join('\n');
}

/** One element for each shade, with a rectangle for each run of it along a row. */
function cells({ columns, rows, shades }: Shading): string[] {
  const colours = shadeColours();
  const outlines = colours.map(() => '');
  for (let y = 0; y < rows; y++) {
    const row = shades.subarray(y * columns, (y + 1) * columns);
    for (let x = 0, end = 0; x < columns; x = end) {
      while (end < columns && row[end] === row[x]) end++;
      outlines[row[x]] += `M${x} ${y}H${end}v1H${x}z`;
    }
  }
  return outlines.flatMap((outline, index) =>
    outline ? `<path fill="${colours[index]}" d="${outline}"/>` : [],
  );
}

const round = (value: number): number => Math.round(value * 100) / 100;

function marks({ paths = [], opened = [], pins = [] }: Scene, frame: Frame): string[] {
  const at = ({ x, y }: Point, shift = 0): string =>
    `${round((x + 0.5) * frame.cell - shift)} ${round((y + 0.5) * frame.cell - shift)}`;
  const side = round(frame.openedSide);
  const squares = opened.map((point) => `M${at(point, side / 2)}h${side}v${side}h-${side}z`).join('');
  const stroke = `stroke="${COLOURS.path}" stroke-width="${round(frame.pathWidth)}" stroke-linecap="round" stroke-linejoin="round"`;
  return [
    ...(squares ? [`<path fill="${COLOURS.opened}" d="${squares}"/>`] : []),
    ...paths.map(
      (path) => `<polyline fill="none" ${stroke} points="${path.map((point) => at(point)).join(' ')}"/>`,
    ),
    ...pins.map(
      (pin) => `<g transform="translate(${at(pin.point)})">${disc(pin, round(frame.pinRadius))}</g>`,
    ),
  ];
}

function disc({ label }: Pin, radius: number): string {
  const circle = `<circle r="${radius}" fill="${COLOURS.pin}" stroke="${COLOURS.paper}" stroke-width="${round(radius / 6)}"/>`;
  if (radius < 8) return circle;
  const text = label.replace(/\p{C}/gu, '').replace(/[<>&]/g, (char) => `&#${char.charCodeAt(0)};`);
  return `${circle}<text y="0.35em" text-anchor="middle" font-size="${round(radius * 1.3)}" font-weight="bold" fill="${COLOURS.paper}">${text}</text>`;
}

function colourBar({ left, top, width, height, title, labels }: Legend): string[] {
  const colours = shadeColours().slice(HEAT);
  const step = width / STEPS;
  const text = (x: number, y: number, anchor: string, content: string): string =>
    `<text x="${x}" y="${y}" text-anchor="${anchor}" font-size="${height}" fill="${COLOURS.ink}">${content}</text>`;
  return [
    '<g shape-rendering="crispEdges">',
    ...colours.map(
      (colour, index) =>
        `<rect x="${left + index * step}" y="${top}" width="${step}" height="${height}" fill="${colour}"/>`,
    ),
    '</g>',
    text(left - height, top + height - 2, 'end', title),
    ...labels.map((label) => text(left + label.share * width, top + 2.3 * height, 'middle', label.text)),
  ];
}
