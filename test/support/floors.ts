// Worlds with an origin, kinds and, mostly, floors. One seed makes a world and all that is asked of it.
import fc from 'fast-check';
import { seeded } from '../../playground/maps/families.js';
import { runs } from './landscapes.js';
import { allPoints, indexOf, pointOf, same } from './oracle.js';
import { worldOf } from './worlds.js';

const X = Infinity;
const CLIMBS = [[1], [0, 2], [0.3, 5, X], [X, X, X, X, X, X, X, X, 3], [X]];

class Game {
  constructor(
    seed,
    { sides = [1, 2, 3, 5, 9, 17, 31], depths = [undefined, 1, 2, 3, 5], links = true, ...choices } = {},
  ) {
    this.random = seeded(seed ^ 0x1b873593);
    const flat = worldOf(seed, { sides, ...choices });
    const depth = this.pick(depths);
    const origin = this.pick([undefined, { x: -7, y: -3 }, { x: 100, y: -20 }]);
    const spec = { ...flat, depth, origin, links: [] };
    this.spec = spec;
    if (depth && typeof spec.cellSize === 'object') spec.cellSize = 1;
    // Each floor is the first, slid along.
    const length = flat.toll.length * (depth ?? 1);
    const stacked = (layer) =>
      Array.from({ length }, (_, at) => layer[(at + 37 * Math.floor(at / layer.length)) % layer.length]);
    spec.kind ??= flat.toll.map(() => this.pick([0, 1, 1, 7]));
    for (const name of ['toll', 'friction', 'elevation', 'kind']) spec[name] &&= stacked(spec[name]);
    const climbs = this.pick(CLIMBS);
    if (depth) spec.climb = spec.toll.map(() => this.pick(climbs));
    for (const { from, to, ...link } of links ? flat.links : []) {
      const [start, end] = [from, to].map((point) => pointOf(spec, indexOf(flat, point)));
      const z = Math.floor(this.random() * depth);
      const ends = depth
        ? {
            from: { ...start, z },
            to: this.pick([
              { ...end, z },
              { ...end, z: 0 },
              { ...start, z: 0 },
            ]),
          }
        : { from: start, to: end };
      if (!same(ends.from, ends.to)) spec.links.push({ ...link, ...ends });
    }
  }

  pick(list) {
    return list[Math.floor(this.random() * list.length)];
  }

  point() {
    return pointOf(this.spec, Math.floor(this.random() * this.spec.toll.length));
  }

  place() {
    return this.pick([
      this.point(),
      this.point(),
      this.point(),
      [this.point(), this.point(), this.point()],
      'outside',
    ]);
  }

  /** Makes a random edit on a grid, and in the spec. */
  edit(grid, { links = true } = {}) {
    const { spec } = this;
    const point = this.point();
    if (links && this.random() < 0.15) {
      const link = {
        from: point,
        to: this.point(),
        cost: this.pick([0, 0.5, 30, X]),
        oneWay: this.random() < 0.3,
      };
      if (same(link.from, link.to)) return;
      grid.link(link.from, link.to, { cost: link.cost, oneWay: link.oneWay });
      spec.links = [...spec.links, link];
      return;
    }
    const usual = indexOf(spec, this.point());
    const layers = this.pick([
      { toll: X },
      { toll: this.pick([0, 1, 1, 2.5]) },
      { toll: 0, friction: this.pick([0, 0.5, 7]) },
      { toll: spec.toll[usual], friction: spec.friction[usual] },
      { kind: spec.kind[usual] },
      spec.elevation ? { elevation: spec.elevation[usual] } : { toll: 0 },
      spec.depth ? { climb: this.pick([0, 0.5, 1, X]) } : { toll: X },
    ]);
    const area = { ...point, width: this.pick([1, 1, 4, 20]), height: this.pick([1, 1, 3]) };
    const within = ({ x, y, z }) =>
      z === point.z && x >= point.x && y >= point.y && x < point.x + area.width && y < point.y + area.height;
    const cells = allPoints(spec).filter(within);
    if (cells.length === 1) grid.set(point, layers);
    else
      grid.fill(layers, {
        ...point,
        width: cells.at(-1).x - point.x + 1,
        height: cells.at(-1).y - point.y + 1,
      });
    for (const [name, value] of Object.entries(layers))
      for (const cell of cells) spec[name][indexOf(spec, cell)] = value;
  }
}

/** Checks a property of as many games as `runs(share)` gives. A failure shows the seed. */
export function forGames(share, choices, check) {
  fc.assert(
    fc.property(fc.noShrink(fc.noBias(fc.nat())), (seed) => void check(new Game(seed, choices))),
    runs(share),
  );
}
