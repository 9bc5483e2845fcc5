import { forEachLink } from './links.js';
import type { GridOptions, Layer, Link } from './types.js';
import type { View } from './view.js';

/** Plain data from which `new Grid` makes the grid again. O(cells). */
export function optionsOf(view: View): GridOptions {
  const { width, height, depth, hasFloors, origin, rules, cellSize } = view.shape;
  const options: GridOptions = {
    width,
    height,
    toll: layerOf(view, (cell) => view.toll(cell)),
    friction: layerOf(view, (cell) => view.friction(cell)),
    cellSize: typeof cellSize === 'number' ? cellSize : { x: copyOf(cellSize.x), y: copyOf(cellSize.y) },
    ...Object.fromEntries(Object.entries(rules).filter(([, value]) => value !== undefined)),
  };
  if (origin.x !== 0 || origin.y !== 0) options.origin = { ...origin };
  if (hasFloors) options.depth = depth;
  for (const name of view.shape.extras) options[name] = layerOf(view, (cell) => view[name](cell));
  if (view.hasLinks) options.links = linksOf(view);
  return options;
}

function copyOf(sizes: Layer): Layer {
  return typeof sizes === 'number' ? sizes : Array.from(sizes);
}

/** One number, where every cell has the same. */
function layerOf({ shape }: View, valueAt: (cell: number) => number): Layer {
  const first = valueAt(shape.cell(0, 0));
  let values: Float64Array | undefined;
  for (let y = 0, index = 0; y < shape.lines; y++) {
    for (let x = 0; x < shape.width; x++, index++) {
      const value = valueAt(shape.cellOnLine(x, y));
      if (value !== first) values ??= new Float64Array(shape.width * shape.lines).fill(first, 0, index);
      if (values !== undefined) values[index] = value;
    }
  }
  return values ?? first;
}

function linksOf(view: View): Link[] {
  const { shape } = view;
  const listed: Link[] = [];
  forEachLink(view, (from, to, cost) => {
    const link = { from: shape.point(from), to: shape.point(to), cost };
    if (view.linkCost(to, from) !== cost) listed.push({ ...link, oneWay: true });
    else if (shape.index(from) < shape.index(to)) listed.push(link);
  });
  return listed;
}
