import type { Link, Point } from '../../src/grid/types.js';
import { isSame, type Lattice } from './lattice.js';

type Links = readonly Required<Link>[];

export type LinkKind = 'both' | 'one-way' | 'wall';

/** All that the links say of one pair of cells. */
export interface Pair {
  /** A one-way pair leads from `from` to `to`. */
  from: Point;
  to: Point;
  kind: LinkKind;
  /** From `from` to `to`; undefined where that is still the ordinary step. */
  cost: number | undefined;
  /** Whether it is drawn as an arc between its ends, and not as a mark where two cells meet. */
  arc: boolean;
}

const touches = ({ from, to }: Pick<Link, 'from' | 'to'>, cell: Point): boolean =>
  isSame(from, cell) || isSame(to, cell);

/** The links with a new one in place of any between the same two cells. `near` says whether those are neighbours. */
export function withLink(
  links: Links,
  { from, to, kind, cost = 0 }: Omit<Pair, 'arc'>,
  near: boolean,
): Links {
  const others = links.filter((link) => !(touches(link, from) && touches(link, to)));
  const link = { from, to, cost: kind === 'wall' ? Infinity : cost, oneWay: kind === 'one-way' };
  // Between neighbours, the ordinary step would still lead back.
  const bar = { from: to, to: from, cost: Infinity, oneWay: true };
  return link.oneWay && near ? [...others, link, bar] : [...others, link];
}

export function withoutLinksAt(links: Links, cell: Point): Links {
  return links.filter((link) => !touches(link, cell));
}

export function pairsAt(pairs: readonly Pair[], cell: Point): Pair[] {
  return pairs.filter((pair) => touches(pair, cell));
}

/** The links as they are drawn and described: each pair of cells once. */
export function pairsOf(links: Links, lattice: Lattice): Pair[] {
  const nameOf = (from: Point, to: Point): string => `${from.x},${from.y} ${to.x},${to.y}`;
  const costs = new Map<string, number>();
  for (const { from, to, cost, oneWay } of links) {
    costs.set(nameOf(from, to), cost);
    if (!oneWay) costs.set(nameOf(to, from), cost);
  }
  const pairs = new Map<string, Pair>();
  for (const { from, to } of links) {
    if (pairs.has(nameOf(to, from))) continue;
    const near = lattice.areNeighbours(from, to);
    const [there, back] = [costs.get(nameOf(from, to)), costs.get(nameOf(to, from))];
    // A lone link one way is shown as that, even where the moves allow an ordinary step back.
    const lone = [there, back].includes(undefined) && (there ?? back) !== Infinity;
    const [goes, returns] = [there, back].map((cost) =>
      cost === undefined ? near && !lone : cost < Infinity,
    );
    const kind = goes && returns ? 'both' : goes || returns ? 'one-way' : 'wall';
    const ends = returns && !goes ? { from: to, to: from, cost: back } : { from, to, cost: there };
    const arc = kind === 'wall' ? !near : lone || !lattice.touch(from, to);
    pairs.set(nameOf(from, to), { ...ends, kind, arc });
  }
  return [...pairs.values()];
}
