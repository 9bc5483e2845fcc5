import type { Board } from './board.js';
import type { GridOptions, Layer, Link } from './types.js';

/** Plain data from which `new Grid` makes the board again. O(cells). */
export function optionsOf(board: Board): GridOptions {
  const { width, height, rules, cellSize } = board.shape;
  const options: GridOptions = {
    width,
    height,
    toll: layerOf(board, (cell) => board.toll(cell)),
    friction: layerOf(board, (cell) => board.friction(cell)),
    cellSize: typeof cellSize === 'number' ? cellSize : { x: copyOf(cellSize.x), y: copyOf(cellSize.y) },
    ...Object.fromEntries(Object.entries(rules).filter(([, value]) => value !== undefined)),
  };
  if (rules.slope !== undefined) options.elevation = layerOf(board, (cell) => board.elevation(cell));
  if (!board.links.isEmpty) options.links = linksOf(board);
  return options;
}

function copyOf(sizes: Layer): Layer {
  return typeof sizes === 'number' ? sizes : Array.from(sizes);
}

/** One number, where every cell has the same. */
function layerOf({ shape }: Board, valueAt: (cell: number) => number): Layer {
  const first = valueAt(shape.cell(0, 0));
  let values: Float64Array | undefined;
  for (let y = 0, index = 0; y < shape.height; y++) {
    for (let x = 0; x < shape.width; x++, index++) {
      const value = valueAt(shape.cell(x, y));
      if (value !== first) values ??= new Float64Array(shape.width * shape.height).fill(first, 0, index);
      if (values !== undefined) values[index] = value;
    }
  }
  return values ?? first;
}

function linksOf({ shape, links }: Board): Link[] {
  const listed: Link[] = [];
  for (const [from, costs] of links.leaving) {
    for (const [to, cost] of costs) {
      const link = { from: shape.point(from), to: shape.point(to), cost };
      if (links.cost(to, from) !== cost) listed.push({ ...link, oneWay: true });
      else if (from < to) listed.push(link);
    }
  }
  return listed;
}
