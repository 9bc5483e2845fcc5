// The least cost of a network, the slowest and plainest ways. It shares no code with src/.
import { allPoints, indexOf, isSolid, pointsOf, twoWayStepsFrom } from '../support/oracle.js';

const openCells = (spec, place) =>
  pointsOf(spec, place)
    .filter((point) => !isSolid(spec, point))
    .map((point) => indexOf(spec, point));

/** A node for each cell and then one for each place, with their tolls and their edges `[to, travel]`. */
export function graphOf(spec, places) {
  const tolls = [...spec.toll];
  const edges = allPoints(spec).map((point) =>
    twoWayStepsFrom(spec, point).map(({ to, travel }) => [indexOf(spec, to), travel]),
  );
  const distinct = places.filter((place, index) => place !== 'outside' || places.indexOf(place) === index);
  const terminals = distinct.map((place) => {
    const node = tolls.push(0) - 1;
    edges.push(openCells(spec, place).map((cell) => [cell, 0]));
    for (const cell of openCells(spec, place)) {
      edges[cell].push([node, 0]);
      if (place !== 'outside') tolls[cell] = 0;
    }
    return node;
  });
  const buried = places.some((place) => place !== 'outside' && openCells(spec, place).length === 0);
  return { tolls, edges, terminals, buried };
}

/** Lowers `costs`, which leave out the toll of the node they stand at, until no edge improves them. */
function relax({ tolls, edges }, costs) {
  const pending = [...costs.keys()];
  for (const node of pending) {
    for (const [next, travel] of edges[node]) {
      if (costs[node] + tolls[node] + travel >= costs[next]) continue;
      costs[next] = costs[node] + tolls[node] + travel;
      pending.push(next);
    }
  }
  return costs;
}

export function dreyfusWagner(spec, places) {
  const graph = graphOf(spec, places);
  if (graph.buried) return Infinity;
  const [root, ...rest] = graph.terminals;
  if (rest.length === 0) return 0;
  const best = [];
  for (let set = 1; set < 2 ** rest.length; set++) {
    const costs = graph.tolls.map((_, node) => (set === 2 ** rest.indexOf(node) ? 0 : Infinity));
    for (let part = (set - 1) & set; part > 0; part = (part - 1) & set) {
      for (const node of costs.keys())
        costs[node] = Math.min(costs[node], best[part][node] + best[set ^ part][node]);
    }
    best[set] = relax(graph, costs);
  }
  return best.at(-1)[root];
}

/** The cost of a least spanning tree of the cheapest routes between pairs of places. */
export function spanningCost(spec, places) {
  const graph = graphOf(spec, places);
  const gaps = new Map(graph.terminals.map((node, index) => [node, index === 0 ? 0 : Infinity]));
  let total = 0;
  while (gaps.size > 0) {
    const [nearest, gap] = [...gaps].reduce((a, b) => (b[1] < a[1] ? b : a));
    gaps.delete(nearest);
    total += gap;
    const costs = relax(
      graph,
      graph.tolls.map((_, node) => (node === nearest ? 0 : Infinity)),
    );
    for (const [node, known] of gaps) gaps.set(node, Math.min(known, costs[node]));
  }
  return total;
}

/** On a grid without friction: the cheapest set of doors that joins the places, by trying every set. */
export function bruteForce(spec, places) {
  const { tolls, edges, terminals, buried } = graphOf(spec, places);
  const doors = [...tolls.keys()].filter((node) => tolls[node] > 0 && tolls[node] < Infinity);
  let least = Infinity;
  for (let set = 0; set < 2 ** doors.length && !buried; set++) {
    const opened = doors.filter((_, index) => (set >> index) & 1);
    const reached = new Set([terminals[0]]);
    for (const node of reached) {
      for (const [next] of edges[node]) if (tolls[next] === 0 || opened.includes(next)) reached.add(next);
    }
    const cost = opened.reduce((sum, door) => sum + tolls[door], 0);
    if (terminals.every((node) => reached.has(node))) least = Math.min(least, cost);
  }
  return least;
}
