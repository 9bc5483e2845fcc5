import type { Point } from '../grid/types.js';

/**
 * Printable ASCII as strokes of a pen, parted by spaces. A point is two hexadecimal digits, x and y. Capitals
 * run from y = 0 to the baseline at a, small letters from 3, and tails down to d. A point after `~` pulls a
 * quadratic curve; between two of those, the curve passes halfway.
 */
const GLYPHS: Record<string, string> = {
  ' ': '',
  '!': '0007 0a0a',
  '"': '0003 3033',
  '#': '301a 604a 0373 0777',
  $: '62~6131~01~0535~65~6939~0908 303b',
  '%': '10~00~04~34~3010 76~66~6a~9a~9676 702a',
  '&': '8a~1312~1030~5052~53~06~0a3a~6a76',
  "'": '0003',
  '(': '30~03~0a3d',
  ')': '00~33~3a0d',
  '*': '2024 0143 4103',
  '+': '0666 3339',
  ',': '191a0c',
  '-': '0636',
  '.': '090a',
  '/': '400a',
  0: '30~0005~0a3a~6a65~6030',
  1: '12404a',
  2: '02~0030~6063~650a6a',
  3: '02~1030~60~6525~65~6a3a~0a08',
  4: '5a500777',
  5: '601005~2434~64~6a3a~1a08',
  6: '61~5030~0005~0a3a~6a~6434~1406',
  7: '0060~342a',
  8: '35~05~0030~60~6535~05~0a3a~6a~6535',
  9: '09~1a3a~6a65~6030~00~0636~5664',
  ':': '0304 090a',
  ';': '1314 191a0c',
  '<': '630669',
  '=': '0464 0868',
  '>': '036609',
  '?': '02~0030~50~54~3437 3a3a',
  '@': '74~33~38~7874~78~b8~b0~00~0c8c',
  A: '0a408a 1777',
  B: '0a0040~70~7545 0545~75~7a4a0a',
  C: '82~7040~0005~0a4a~7a88',
  D: '000a3a~8a85~803000',
  E: '70000a7a 0565',
  F: '60000a 0555',
  G: '82~7040~0005~0a4a~8a8656',
  H: '000a 707a 0575',
  I: '000a',
  J: '4047~4a2a~0a08',
  K: '000a 7006 247a',
  L: '000a6a',
  M: '0a004a808a',
  N: '0a007a70',
  O: '40~0005~0a4a~8a85~8040',
  P: '0a0040~70~764606',
  Q: '40~0005~0a4a~8a85~8040 588b',
  R: '0a0040~70~754505 457a',
  S: '72~7030~00~0435~76~7a4a~0a08',
  T: '0080 404a',
  U: '0006~0a~7a7670',
  V: '004a80',
  W: '003a609ac0',
  X: '007a 700a',
  Y: '004680 464a',
  Z: '00700a7a',
  '[': '20000d2d',
  '\\': '004a',
  ']': '00202d0d',
  '^': '042044',
  _: '0c7c',
  '`': '0022',
  a: '04~1333~53555a 56~0608~0a2a~4a58',
  b: '000a 05~1333~53~5a3a~1a08',
  c: '54~4333~03~0a3a~4a59',
  d: '505a 55~4323~03~0a2a~4a58',
  e: '0656~5333~03~0a3a~4a59',
  f: '40~10121a 0333',
  g: '535a~5d3d~1d0c 55~4323~03~0a2a~4a58',
  h: '000a 06~1333~53555a',
  i: '030a 0000',
  j: '131b~1d0d 1010',
  k: '000a 5307 265a',
  l: '0008~0a1a',
  m: '030a 05~1323~43454a 45~5363~83858a',
  n: '030a 06~1333~53555a',
  o: '33~03~0a3a~6a~6333',
  p: '030d 05~1333~53~5a3a~1a08',
  q: '535d 55~4323~03~0a2a~4a58',
  r: '030a 06~1333',
  s: '54~4323~03~06~57~5a3a~1a09',
  t: '1118~1a3a 0333',
  u: '0308~0a2a~4a57 535a',
  v: '033a63',
  w: '032a436a83',
  x: '035a 530a',
  y: '033a 633a~2d0d',
  z: '03530a5a',
  '{': '30~10~1606~17~1d3d',
  '|': '000d',
  '}': '00~20~2636~27~2d0d',
  '~': '06~24~4866',
};

/** In the glyphs' units: the size of the font, the gaps between letters and words, and the middle of a capital. */
const EM = 14;
const GAP = 3;
const SPACE = 4.5;
const MIDDLE = 5;
const POINTS_ON_A_CURVE = 6;

/** From the start of each character to that of the next. */
const ADVANCES = new Map(
  Object.entries(GLYPHS).map(([character, glyph]) => [
    character,
    character === ' ' ? SPACE : GAP + Math.max(...pointsOf(glyph).map(({ x }) => x)),
  ]),
);

/** Latin letters and punctuation that Unicode does not take apart into a plain letter and an accent. */
const FOLDS = new Map(
  "ßss æae ÆAE œoe ŒOE øo ØO łl ŁL đd ĐD ðd ÐD þth ÞTh ıi ħh ĦH ‘' ’' ʻ' “\" ”\" –- —- −- ×x ⁄/ μu °deg €EUR £GBP"
    .split(' ')
    .map((fold) => [fold[0], fold.slice(1)]),
);

/** `text` without its accents, or undefined if the font still cannot write it. */
export function plainSpelling(text: string): string | undefined {
  const bare = text.normalize('NFKD').replace(/\p{M}/gu, '');
  const plain = [...bare].map((character) => FOLDS.get(character) ?? character).join('');
  return /^[ -~]*$/.test(plain) ? plain : undefined;
}

/** How wide `text` is: exactly in this font, and about so in a common sans-serif. */
export function widthOf(text: string, size: number): number {
  let width = 0;
  for (const character of text) {
    // Alphabets come before the ideographs, which fill a square.
    const guess = character < '\u1100' ? 0.7 * EM : EM;
    width += ADVANCES.get(character) ?? guess;
  }
  return (width * size) / EM;
}

/** The strokes of some printable ASCII, from `start`, which is halfway up its capitals. */
export function strokesOf(text: string, start: Point, size: number): Point[][] {
  const unit = size / EM;
  const strokes: Point[][] = [];
  let left = GAP / 2;
  for (const character of text) {
    for (const stroke of GLYPHS[character].split(' ')) {
      strokes.push(
        flatten(stroke).map(({ x, y }) => ({
          x: start.x + (left + x) * unit,
          y: start.y + (y - MIDDLE) * unit,
        })),
      );
    }
    left += widthOf(character, EM);
  }
  return strokes;
}

function pointsOf(strokes: string): (Point & { pulls: boolean })[] {
  return [...strokes.matchAll(/(~?)(\w)(\w)/g)].map(([, tilde, x, y]) => ({
    x: Number.parseInt(x, 16),
    y: Number.parseInt(y, 16),
    pulls: tilde !== '',
  }));
}

function flatten(stroke: string): Point[] {
  const between = (from: Point, to: Point, share: number): Point => ({
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
  });
  return pointsOf(stroke).flatMap((point, index, points): Point[] => {
    if (!point.pulls) return [point];
    const [from, to] = [points[index - 1], points[index + 1]].map((other) =>
      other.pulls ? between(point, other, 0.5) : other,
    );
    return Array.from({ length: POINTS_ON_A_CURVE }, (_, step) => {
      const share = (step + 1) / POINTS_ON_A_CURVE;
      return between(between(from, point, share), between(point, to, share), share);
    });
  });
}
