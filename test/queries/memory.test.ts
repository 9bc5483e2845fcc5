import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

test('a million small queries, and many small grids, leave no memory behind', () => {
  const script = `
    import { field, Grid, leastCost, route } from 'breachway';
    const [from, to] = [{ x: 0, y: 0 }, { x: 3, y: 2 }];
    const make = (round) => new Grid({ width: 4, height: 3, toll: 1, friction: round % 2 });
    const usedAfter = (rounds) => {
      let grid;
      for (let round = 0; round < rounds; round++) {
        if (round % 51 === 0) grid = make(round);
        grid.set(to, { toll: round % 2 });
        leastCost(grid, from, to);
        if (round % 10 === 0) field(grid, from).next(route(grid, from, to).path[1]);
      }
      gc();
      gc();
      const { heapUsed, external } = process.memoryUsage();
      return heapUsed + external;
    };
    const before = usedAfter(20000);
    console.log(usedAfter(1e6) - before);`;
  const growth = Number(execFileSync('node', ['--expose-gc', '--input-type=module', '-e', script]));
  expect(growth).toBeLessThan(1e6);
});

/** The bytes outside the heap that are in use after `setUp`, once garbage is gone. */
function bytesAfter(setUp) {
  const script = `
    import { field, Grid, leastCost } from 'breachway';
    const used = async () => {
      for (let round = 0; round < 3; round++) await new Promise((resolve) => setTimeout(resolve, 10)).then(() => gc());
      return process.memoryUsage().external;
    };
    const before = await used();
    globalThis.kept = (() => { ${setUp} })();
    console.log((await used()) - before);`;
  return Number(execFileSync('node', ['--expose-gc', '--input-type=module', '-e', script]));
}

test('a dropped wall grid takes its kernel with it, though a small one lives on', () => {
  const bytes = bytesAfter(`
    const grids = [3000, 10].map((side) => new Grid({ width: side, height: side, toll: 1 }));
    for (const grid of grids) leastCost(grid, { x: 5, y: 5 }, 'outside');
    return grids[1];`);
  expect(bytes).toBeLessThan(1e6);
});

test('a small field of a large grid is small, and does not keep the grid', () => {
  const bytes = bytesAfter(`
    const grid = new Grid({ width: 4000, height: 4000, friction: 1, moves: 8 });
    return field(grid, { x: 2000, y: 2000 }, { maxCost: 200 });`);
  expect(bytes).toBeLessThan(1.5e6);
});
