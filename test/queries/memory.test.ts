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
