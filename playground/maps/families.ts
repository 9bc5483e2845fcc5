/** A seeded generator of numbers from 0 up to 1: a counter passed through an integer hash. */
export function seeded(seed: number): () => number {
  let counter = Math.imul(seed + 1, 0x632be5ab);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let mixed = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** A square of cells, row-major. */
export function square(side: number, cell: (x: number, y: number) => number): Float32Array {
  const cells = new Float32Array(side * side);
  for (let y = 0; y < side; y++) for (let x = 0; x < side; x++) cells[y * side + x] = cell(x, y);
  return cells;
}

/** Real values from `low` to `high`, interpolated between random knots 16 cells apart. */
export function smooth(side: number, random: () => number, low: number, high: number): Float32Array {
  const across = (side >> 4) + 2;
  const knots = square(across, () => low + (high - low) * random());
  const mix = (a: number, b: number, at: number): number => a + ((b - a) * (at & 15)) / 16;
  return square(side, (x, y) => {
    const knot = (y >> 4) * across + (x >> 4);
    return mix(
      mix(knots[knot], knots[knot + 1], x),
      mix(knots[knot + across], knots[knot + across + 1], x),
      y,
    );
  });
}

/** 1 on the walls of a maze with one way between any two cells, dug depth first from 0,0. */
export function maze(width: number, height: number, random: () => number): Float32Array {
  const walls = new Float32Array(width * height).fill(1);
  const stack = [{ x: 0, y: 0 }];
  walls[0] = 0;
  while (stack.length > 0) {
    const { x, y } = stack[stack.length - 1];
    const ahead = [
      { x: x + 2, y },
      { x: x - 2, y },
      { x, y: y + 2 },
      { x, y: y - 2 },
    ].filter((to) => to.x >= 0 && to.x < width && walls[to.y * width + to.x] === 1);
    if (ahead.length === 0) {
      stack.pop();
      continue;
    }
    const next = ahead[Math.floor(random() * ahead.length)];
    walls[((y + next.y) / 2) * width + (x + next.x) / 2] = 0;
    walls[next.y * width + next.x] = 0;
    stack.push(next);
  }
  return walls;
}

type Family = (side: number, random: () => number) => Float32Array;

const noise =
  (chance: number): Family =>
  (side, random) =>
    square(side, () => +(random() < chance));

const cave: Family = (side, random) => {
  let tolls = noise(0.55)(side, random);
  for (let round = 0; round < 4; round++) {
    const before = tolls;
    tolls = square(side, (x, y) => {
      let lead = 0;
      for (let row = Math.max(0, y - 1); row <= Math.min(side - 1, y + 1); row++) {
        for (let column = Math.max(0, x - 1); column <= Math.min(side - 1, x + 1); column++) {
          lead += before[row * side + column] ? 1 : -1;
        }
      }
      return +(lead >= 0);
    });
  }
  return tolls;
};

const FAMILIES = {
  noise30: noise(0.3),
  noise50: noise(0.5),
  noise70: noise(0.7),
  prison: (side, random) =>
    square(side, (x, y) => (x % 12 < 11 && y % 12 < 11 ? 0 : random() < 0.12 ? 1 : Infinity)),
  cave,
  terrain: (side, random) => smooth(side, random, 1, 9).map(Math.round),
} satisfies Record<string, Family>;

export type FamilyName = keyof typeof FAMILIES;

/** The tolls of a benchmark map, as docs/figures.md describes its family. */
export function tollsOf(family: FamilyName, side: number, seed = 1): Float32Array {
  return FAMILIES[family](side, seeded(seed));
}
