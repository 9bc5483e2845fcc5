import fc from 'fast-check';

/** Sides gather around multiples of 8, where the bitboard's tiles meet. */
const SIDES = [1, 1, 2, 3, 5, 7, 8, 9, 15, 16, 17, 23, 24, 25];

const SOLID = Infinity;
export const WALL_TOLLS = [
  [0],
  [0, 1],
  [0, 0, 1],
  [0, 1, 1, 1],
  [0, 1, SOLID],
  [0, 0, 0, 1, 1, SOLID],
  [0, 0, SOLID],
];
export const ANY_TOLLS = [
  ...WALL_TOLLS,
  [0, 1, 2, 5, 9],
  [0, 0, 61, 62, 300, 70000],
  [0, 0.1, 0.2, 0.3, SOLID],
];
export const ANY_FRICTIONS = [
  [0],
  [1],
  [0.3],
  [0, 1],
  [0, 0, 5],
  [1, 1, 1, 2],
  [1, 2, 3, 9, SOLID],
  [1e-5, 0.25, 1.7, 4000],
];

const cellSizes = (height) =>
  fc.constantFrom(
    1,
    1,
    1,
    30,
    { x: 2, y: 0.5 },
    { x: Array.from({ length: height }, (_, y) => 3 - y / 50), y: 2 },
  );

/** What `new Grid` takes. Each layer draws its cells from one of the given palettes. */
export function specs({
  tolls = ANY_TOLLS,
  frictions = ANY_FRICTIONS,
  moves = [4, 8],
  sides = SIDES,
  sized = true,
} = {}) {
  const layer = (palette, length) =>
    fc.array(fc.constantFrom(...palette), { minLength: length, maxLength: length });
  return fc
    .tuple(...[sides, sides, tolls, frictions].map((choices) => fc.constantFrom(...choices)))
    .chain(([width, height, toll, friction]) =>
      fc.record({
        width: fc.constant(width),
        height: fc.constant(height),
        toll: layer(toll, width * height),
        friction: layer(friction, width * height),
        moves: fc.constantFrom(...moves),
        corners: fc.constantFrom('avoid', 'cut', 'squeeze'),
        cellSize: sized ? cellSizes(height) : fc.constant(1),
      }),
    );
}

/** Floor, doors and solid walls, with 4 moves: what all four engines serve. */
export const wallSpecs = (options = {}) =>
  specs({ tolls: WALL_TOLLS, frictions: [[0]], moves: [4], sized: false, ...options });

export const points = (spec) =>
  fc.record({ x: fc.nat(spec.width - 1), y: fc.nat(spec.height - 1) }, { noNullPrototype: true });

export const places = (spec) =>
  fc.oneof(
    { weight: 4, arbitrary: points(spec) },
    { weight: 1, arbitrary: fc.array(points(spec), { minLength: 1, maxLength: 4 }) },
    { weight: 1, arbitrary: fc.constant('outside') },
  );

/** A spec with two places on it. */
export const trips = (arbitrary) =>
  arbitrary.chain((spec) => fc.record({ spec: fc.constant(spec), from: places(spec), to: places(spec) }));
