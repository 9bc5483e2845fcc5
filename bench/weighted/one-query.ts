// Runs one query in a process of its own, with `--expose-gc`, and prints the bytes that it took.
import { field, Grid, leastCost, route } from 'breachway';
import { FAMILIES, gridOf } from './maps.js';

const collect = (): void => (globalThis as unknown as { gc(): void }).gc();

async function heldBytes(): Promise<number> {
  for (let round = 0; round < 3; round++) {
    await new Promise((resolve) => setTimeout(resolve, 20));
    collect();
  }
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

/** What stays in use while `make`'s result is held. */
async function kept(make: () => unknown): Promise<number> {
  const before = await heldBytes();
  const held = [make()];
  const after = await heldBytes();
  held.pop();
  return after - before;
}

const QUERIES: Record<string, (argument: string) => number | Promise<number>> = {
  /** A small field, kept. */
  range: async (engine) => {
    const grid = gridOf(FAMILIES.smooth(4000));
    const ask = (): unknown => field(grid, { x: 2000, y: 2000 }, { maxCost: 200, engine: engine as 'auto' });
    // Enough for all the code to be compiled.
    for (let round = 0; round < 200; round++) ask();
    return (await kept(() => Array.from({ length: 100 }, ask))) / 100;
  },
  /** The peak of a route round a long wall, with the grid. */
  detour: () => {
    const before = process.memoryUsage().rss;
    const grid = new Grid({ width: 3000, height: 3000, moves: 8 });
    for (let y = 0; y < 2999; y++) grid.set({ x: 1500, y }, { toll: Infinity });
    route(grid, { x: 1400, y: 0 }, { x: 1600, y: 0 });
    return 1024 * process.resourceUsage().maxRSS - before;
  },
  rows: () => {
    const rows = Array.from({ length: 2000 }, (_, y) =>
      Uint8Array.from({ length: 2000 }, (_, x) => +((x * y) % 7 === 0)),
    );
    return kept(() => [rows, Grid.fromRows(rows, (wall) => (wall ? { toll: Infinity } : { friction: 1 }))]);
  },
  /** What is left of a wall grid once it is dropped, while a small one lives on. */
  dropped: () =>
    kept(() => {
      const [large, small] = [4000, 10].map((side) => new Grid({ width: side, height: side, toll: 1 }));
      for (const grid of [large, small]) leastCost(grid, { x: 0, y: 0 }, 'outside');
      return small;
    }),
};

console.log(await QUERIES[process.argv[2]](process.argv[3]));
