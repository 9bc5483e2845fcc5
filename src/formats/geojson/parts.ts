import { isJump, unwrapped } from '../../draw/legs.js';
import type { Point } from '../../grid/types.js';
import type { View } from '../../grid/view.js';

/** A path as unbroken lines of two points or more. One that crosses an edge ends on it, at a fraction of a cell. */
export function partsOf(view: View, path: readonly Point[]): Point[][] {
  const { shape } = view;
  const parts: Point[][] = [[path[0]]];
  for (let index = 1; index < path.length; index++) {
    const [from, to] = [path[index - 1], path[index]];
    const beyond = unwrapped(shape, from, to);
    if (isJump(view, from, to)) {
      parts.push([]);
    } else if (beyond.x !== to.x || beyond.y !== to.y) {
      const shareOf = (start: number, end: number, size: number): number =>
        end >= 0 && end < size ? 1 : ((end < 0 ? 0 : size) - 0.5 - start) / (end - start);
      const share = Math.min(shareOf(from.x, beyond.x, shape.width), shareOf(from.y, beyond.y, shape.height));
      const edge = { x: from.x + share * (beyond.x - from.x), y: from.y + share * (beyond.y - from.y) };
      parts[parts.length - 1].push(edge);
      parts.push([{ x: edge.x + to.x - beyond.x, y: edge.y + to.y - beyond.y }]);
    }
    parts[parts.length - 1].push(to);
  }
  return parts.map((part) => (part.length === 1 ? [part[0], part[0]] : part));
}
