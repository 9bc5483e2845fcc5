import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { narrate } from '../../playground/lessons/narrate.js';
import { Replay } from '../../playground/lessons/replay.js';
import { distance, Lattice, latticeOf } from '../../playground/model/lattice.js';
import { indexOf, pointAt } from '../../playground/model/terrain.js';
import { Camera } from '../../playground/view/camera.js';
import { follow } from '../../playground/view/follow.js';
import { fitNumber } from '../../playground/view/numbers.js';
import { stripsOf } from '../../playground/view/strips.js';
import { Shape } from '../../src/grid/shape.js';
import { example, teach } from './setups.js';

describe.each([undefined, 'odd-r', 'even-r', 'odd-q', 'even-q'])('cells with the stagger %s', (stagger) => {
  const lattice = new Lattice(new Shape({ width: 30, height: 30, moves: stagger ? 6 : 4, stagger }));
  const cell = fc.record({ x: fc.integer({ min: 1, max: 28 }), y: fc.integer({ min: 1, max: 28 }) });

  test("touch exactly the library's neighbours, and are found from just within each corner", () => {
    for (let index = 0; index < 900; index += 7) {
      const point = pointAt(lattice.shape, index);
      const centre = lattice.centreOf(point);
      for (const { x, y } of lattice.corners) {
        expect(lattice.cellAt({ x: centre.x + 0.98 * x, y: centre.y + 0.98 * y })).toEqual(point);
      }
      const other = pointAt(lattice.shape, (index + [1, 29, 30, 31][index % 4]) % 900);
      expect(distance(centre, lattice.centreOf(other)) < 1.01).toBe(lattice.areNeighbours(point, other));
    }
  });

  test('are drawn in strips where a pointer finds them, when they are small', () => {
    const camera = Object.assign(new Camera(lattice), { view: { width: 150, height: 150 } });
    camera.fit();
    let drawn = 0;
    for (const { cells, screen } of stripsOf(camera, 2)) {
      const [left, top, columns, rows] = cells;
      for (let index = 0; index < columns * rows; index++, drawn++) {
        const { x, y } = pointAt({ width: columns }, index);
        const middle = {
          x: screen[0] + (screen[2] * (x + 0.5)) / columns,
          y: screen[1] + (screen[3] * (y + 0.5)) / rows,
        };
        expect(distance(middle, camera.centreOf({ x: left + x, y: top + y }))).toBeLessThan(0.4);
      }
    }
    expect(drawn).toBe(900);
  });

  test('make lines that can be walked', () => {
    fc.assert(
      fc.property(cell, cell, (from, to) => {
        const line = lattice.line(from, to);
        expect([line[0], line.at(-1)]).toEqual([from, to]);
        expect(line.slice(1).every((next, rank) => lattice.areNeighbours(line[rank], next))).toBe(true);
      }),
    );
  });
});

describe.each([
  [310, 150],
  [940, 460],
])('a view of %i x %i follows a lesson', (width, height) => {
  function cameraFor(setup) {
    const camera = Object.assign(new Camera(latticeOf(setup)), { view: { width, height } });
    camera.fit();
    return camera;
  }

  test.each([
    ['Algospot', 'heap'],
    ['Algospot', 'bitboard'],
    ['Jailbreak', 'deque'],
    ['Marsh', 'heap'],
    ['Hexagons', 'heap'],
  ])("with each step's cell and its number in sight: %s on the %s", (title, lesson) => {
    const setup = example(title);
    const [camera, replay] = [cameraFor(setup), new Replay(teach(setup, lesson).trace)];
    for (let step = 1; step < replay.trace.ends.length; step++) {
      replay.seek(step);
      follow(camera, narrate(replay).overlay, false);
      const { cell, cost } = replay.taken;
      expect(camera.shows(camera.centreOf(pointAt(setup.terrain, cell)), 4)).toBe(true);
      expect(Number(fitNumber(cost, camera.scale) ?? Number.NaN)).toBeCloseTo(cost, 1);
    }
  });

  test.each(['meet', 'three-fields'])('with all the ways and notes of %s in sight', (lesson) => {
    const setup = example('Jailbreak');
    const camera = cameraFor(setup);
    for (const { overlay } of teach(setup, lesson).stages) {
      follow(camera, overlay, false);
      const { ways = [], notes = [], focus } = overlay;
      const cells = [...ways.flatMap(({ cells }) => [...cells]), ...notes.flatMap(({ cell }) => cell ?? [])];
      if (focus) cells.push(indexOf(setup.terrain, focus));
      expect(cells.every((cell) => camera.shows(camera.centreOf(pointAt(setup.terrain, cell)), 4))).toBe(
        true,
      );
    }
  });

  test("at the user's own scale, once they have chosen one", () => {
    const camera = cameraFor(example('Algospot'));
    camera.zoom(9);
    const { scale } = camera;
    follow(camera, { focus: { x: 23, y: 23, side: 1 } }, true);
    expect([camera.scale, camera.shows(camera.centreOf({ x: 23, y: 23 }), 4)]).toEqual([scale, true]);
  });
});
