import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import * as built from 'breachway';
import { expect, test } from 'vitest';
import { CORE, shortNames } from '../../scripts/build/short-names.js';
import * as source from '../../src/index.js';
import { finish } from '../support/check.js';
import { forGames } from '../support/floors.js';

/** Renaming these in the source would break its syntax. */
const KEYWORDS = ['type', 'unique'];

test('no code outside the core uses a property that the build shortens only inside it', () => {
  const { core, outside } = shortNames();
  const names = Object.keys(core).filter((name) => !(name in outside) && !KEYWORDS.includes(name));
  const folder = mkdtempSync(join(tmpdir(), 'breachway-names-'));
  for (const path of ['src', 'tsconfig.json', 'package.json'])
    cpSync(path, join(folder, path), { recursive: true });
  // The command has a copy of the core with whole names.
  for (const path of ['src/cli', 'src/large']) rmSync(join(folder, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  const files = readdirSync('src', { recursive: true }).filter(
    (path) => CORE.test(path) && path.endsWith('.ts'),
  );
  for (const path of files.map((file) => join(folder, 'src', file))) {
    const pattern = new RegExp(`from '[^']*'|"\\S{1000,}"|\\b(${names.join('|')})\\b`, 'g');
    writeFileSync(
      path,
      readFileSync(path, 'utf8').replace(pattern, (text, name) => (name ? `${name}_` : text)),
    );
  }
  const { stdout } = spawnSync('npx', ['tsc'], { cwd: folder, encoding: 'utf8' });
  rmSync(folder, { recursive: true });
  // An exported function that shares a property's name is not shortened.
  const errors = stdout
    .split('\n')
    .filter((line) => /error TS/.test(line) && !/has no exported member/.test(line));
  expect(errors).toEqual([]);
});

test('the built package, with its short names, answers every query as the source does', () => {
  const plain = (value) => JSON.stringify(value, (_, part) => (ArrayBuffer.isView(part) ? [...part] : part));
  forGames(0.4, { sides: [3, 9, 33] }, (game) => {
    const [a, b, c, d] = [game.point(), game.point(), game.place(), game.point()];
    const turning = { turn: 2, heading: { x: 1, y: 0 }, closest: true };
    const size = game.spec.links.length === 0 && [4, 8].includes(game.spec.moves) ? 2 : 1;
    const answersOf = ({
      Grid,
      alternatives,
      connect,
      corridor,
      field,
      leastCost,
      matrix,
      prepare,
      route,
      straighten,
      tradeOffs,
    }) => {
      const grid = new Grid(game.spec);
      const walls = grid.view(({ kind }) => ({ toll: kind === 0 ? 1 : 0, friction: 0 }));
      const open = grid.view(({ kind }) => ({ toll: kind === 0 ? Infinity : 0, friction: 1 }));
      return [grid, walls, open].flatMap((seen) => {
        const before = field(seen, c, { towards: true });
        prepare(seen);
        grid.fill({ kind: 0, toll: 2 }, { ...d, width: 1, height: 1 });
        const after = before.update();
        const found = finish(route.start(seen, a, c, { avoid: [d], closest: true }));
        const small = seen.width < 10 && seen.height < 10;
        const straightens =
          found && !game.spec.elevation && game.spec.moves !== 6 && typeof game.spec.cellSize !== 'object';
        return [
          [found, route(seen, a, b, turning), route(seen, a, b, { size, reach: 1 }), leastCost(seen, a, b)],
          [
            after.toArray(),
            after.path(a),
            after.source(b),
            [...after.cells()].length,
            seen.get(d),
            seen.toOptions(),
          ],
          [corridor(seen, a, b).at(d), matrix(seen, [a, c], [b, d])],
          straightens && seen === walls && straighten(seen, found),
          small && alternatives(seen, a, c, { count: 2, apart: 1 }),
          small && [tradeOffs(seen, a, b), connect(seen, [a, b, d]), connect(seen, [a, b, c, d])],
        ].map(plain);
      });
    };
    expect(answersOf(built)).toEqual(answersOf(source));
  });
});
