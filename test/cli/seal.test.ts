// `seal`, and turning on `route`.
import { expect, test } from 'vitest';
import { among } from './support.js';

const FILES = {
  'keep.txt': '*****\n*@..R\n**.**\n',
  'yard.txt': 'S...\n....\n...E\n',
  'plain.asc': `ncols 5\nnrows 3\nxllcorner 100\nyllcorner 200\ncellsize 10\n${'1 1 1 1 1\n'.repeat(3)}`,
};

test('seal draws its wall, in a terminal and in a picture', () => {
  const { run, read } = among(FILES);
  expect(run('seal keep.txt --inside @').stdout).toContain(
    'cost 1, 1 cell to make solid\n\n██████████\n██@ ╳ · ·',
  );
  expect(run('seal keep.txt --inside @ --outside R --out wall.svg --out wall.json').status).toBe(0);
  expect(JSON.parse(read('wall.json'))).toEqual({ cost: 1, cells: [{ x: 2, y: 1 }] });
  expect(String(read('wall.svg'))).toContain('fill="#d92b4b"');
});

test('seal says when no wall will do, and when a place is solid', () => {
  const { run } = among(FILES);
  expect(run('seal keep.txt --inside R --json')).toMatchObject({
    status: 1,
    stdout: 'null\n',
    stderr: expect.stringContaining('R at 4,1 and outside touch'),
  });
  const { stdout, stderr } = run('seal keep.txt --inside 0,0');
  expect(stdout + stderr).toMatch(/^cost 0: no way leads.*--inside: 0,0 is on/s);
});

test('on a raster, the wall is in map coordinates, and GeoJSON has its cells', () => {
  const { json, read } = among(FILES);
  expect(json('seal plain.asc --inside 125,215 --out wall.geojson').cells[0]).toEqual({ x: 125, y: 225 });
  const [{ properties, geometry }] = JSON.parse(read('wall.geojson')).features;
  expect([properties, geometry.coordinates.length]).toEqual([{ cost: 4 }, 4]);
  expect(geometry.coordinates[0][0]).toContainEqual([120, 230]);
});

test('a route pays --turn-cost and keeps to --max-turn', () => {
  const { run, json } = among(FILES);
  const trip = 'route yard.txt --from S --to E --friction 1';
  expect(json(`${trip} --turn-cost 10`).cost).toBe(15);
  expect(json(`${trip} --moves 8 --diagonal 1 --max-turn 45 --turn-cost 10`).cost).toBe(13);
  expect(run(`${trip} --max-turn 45`).stderr).toContain('to E at 3,2, with --max-turn 45');
});

test.each([
  ['route yard.txt --from S --to E --max-turn 181', 'from 0 to 180'],
  ['route yard.txt --from S --to E --turn-cost 1 --straighten', "cannot be used with option '--straighten'"],
  ['field yard.txt --from S --turn-cost 1', "unknown option '--turn-cost'"],
])('%s is refused', (command, message) => {
  const { status, stderr } = among(FILES).run(command);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
