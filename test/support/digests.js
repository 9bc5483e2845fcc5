// Digests of 320 routes, with fields and networks, that every runtime must give. A change to the rule for ties changes
// them, and then belongs in CHANGELOG.md.

export const PINNED = {
  walls: 'eb83bcc2',
  jumps: '8522695b',
  rooms: '7b8ac8f1',
  mud: 'a911ebf6',
  knights: 'd9cde58e',
  hexagons: '8787a694',
  hills: 'e035bb89',
  stairs: '8d07ed2e',
};

/** It uses nothing from outside itself, so that a browser can be sent its text. */
export function digestsOf({ connect, field, Grid, leastCost, prepare, route }) {
  const SIDE = 48;
  let state = 1;
  const below = (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 4294967296) * count);
  };
  const layer = (values) => Array.from({ length: SIDE * SIDE }, () => values[below(values.length)]);
  const point = () => ({ x: below(SIDE), y: below(SIDE) });
  const solids = () => layer([0, 0, 0, 0, 0, 0, 0, Infinity]);
  const worlds = {
    walls: () => ({ toll: layer([0, 0, 1, 1, 1, Infinity]) }),
    jumps: () => ({ toll: solids(), friction: 1, moves: 8 }),
    rooms: () => ({ toll: solids(), friction: 1 }),
    mud: () => ({ friction: layer([0.7, 0.7, 0.7, 2.1]), moves: 8, corners: 'cut' }),
    knights: () => ({ toll: solids(), friction: layer([1, 1.5]), moves: 16, cellSize: 30 }),
    hexagons: () => ({ friction: layer([1, 1, 3]), moves: 6, wrap: 'xy', charge: 'entered' }),
    hills: () => ({ elevation: layer([0, 1, 2.5, 4]), cellSize: { x: 30, y: 21.7 }, moves: 8 }),
    stairs: () => ({
      toll: layer([0, 0, 0.1, 0.3]),
      links: [{ from: { x: 3, y: 3 }, to: { x: 40, y: 41 }, cost: 0 }],
    }),
  };
  // FNV-1a. A number's text gives all its bits.
  const hash = (text) =>
    [...text].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 16777619), 2166136261) >>> 0;
  const digestOf = (make) => {
    const grid = new Grid({ width: SIDE, height: SIDE, ...make() });
    const answers = [];
    for (let round = 0; round < 40; round++) {
      if (round === 25) prepare(grid);
      const [from, to] = [point(), point()];
      answers.push(route(grid, from, to, { closest: true }), leastCost(grid, from, to));
    }
    const costs = field(grid, [point(), point(), point()], { towards: true });
    for (let round = 0; round < 40; round++) answers.push(costs.path(point()), costs.at(point()));
    for (const count of [3, 4])
      answers.push(connect(grid, Array.from({ length: count }, point), { effort: 0 }));
    return hash(JSON.stringify(answers)).toString(16);
  };
  return Object.fromEntries(Object.entries(worlds).map(([name, make]) => [name, digestOf(make)]));
}
