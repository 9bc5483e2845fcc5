import fc from 'fast-check';
import { EXAMPLES } from '../../playground/maps/examples.js';
import { readText } from '../../playground/maps/import.js';
import { pinsOf } from '../../playground/model/places.js';
import { setupOf } from '../../playground/model/setup.js';
import { PLAIN, terrainOf } from '../../playground/model/terrain.js';
import { solve } from '../../playground/work/solve.js';

/** A setup from a text map, whose rows may have slashes between them. */
export const drawn = (text, rest = {}) => ({
  ...readText({ text: text.replaceAll('/', '\n') }).setup,
  ...rest,
});
export const example = (name) => EXAMPLES.find(({ title }) => title === name).make(false);
export const ask = (setup) => solve({ setup, hurry: false }, () => {});
export const teach = (setup, lesson) => ask({ ...setup, mode: 'steps', lesson });

export const DOORS = { tolls: [0, 0, 0, 1, 1, Infinity], frictions: [PLAIN] };
export const ANYTHING = {
  tolls: [0, 0, 1, 7, 0.5, Infinity],
  frictions: [PLAIN, PLAIN, 2, 6],
  moves: [4, 6, 8, 16],
};

/** Random maps with `count` places on different cells. */
export function setups({ tolls, frictions, moves = [4], side = 20, count = 2 }) {
  const kind = fc.record({ toll: fc.constantFrom(...tolls), friction: fc.constantFrom(...frictions) });
  const length = fc.integer({ min: 2, max: side });
  return fc.tuple(length, length).chain(([width, height]) => {
    const cell = fc.record({ x: fc.nat(width - 1), y: fc.nat(height - 1) });
    const cells = (count) =>
      fc.uniqueArray(cell, { minLength: count, maxLength: count, selector: ({ x, y }) => y * width + x });
    return fc
      .record({
        kinds: fc.array(kind, { minLength: width * height, maxLength: width * height }),
        places: cells(count),
        moves: fc.constantFrom(...moves),
        stagger: fc.constantFrom('odd-r', 'even-r', 'odd-q', 'even-q'),
        ends: fc.array(cells(2), { maxLength: moves.length > 1 ? 2 : 0 }),
      })
      .map(({ kinds, places, ends, ...rules }) => {
        const terrain = terrainOf(width, height, ({ x, y }) => kinds[y * width + x]);
        const links = ends.map(([from, to], rank) => ({
          from: { ...from },
          to: { ...to },
          cost: [2, Infinity][rank],
          oneWay: false,
        }));
        return setupOf(terrain, pinsOf(places), { ...rules, links });
      });
  });
}
