import type { Position } from './types.js';

/**
 * A line with its longitudes from -180 to 180, in parts that do not cross the 180th meridian, as section 3.1.9
 * of RFC 7946 asks. Each step goes the short way round.
 */
export function cutAtAntimeridian(line: Position[]): Position[][] {
  const positions = line.map(
    ([x, y]): Position => [Math.abs(x) <= 180 ? x : x - 360 * Math.round(x / 360), y],
  );
  const parts: Position[][] = [[positions[0]]];
  for (let index = 1; index < positions.length; index++) {
    const [[fromX, fromY], [toX, toY]] = [positions[index - 1], positions[index]];
    if (Math.abs(toX - fromX) > 180) {
      const edge = fromX > 0 ? 180 : -180;
      const share = fromX === edge ? 0 : (edge - fromX) / (toX + 2 * edge - fromX);
      const y = fromY + share * (toY - fromY);
      if (fromX !== edge) parts[parts.length - 1].push([edge, y]);
      parts.push(toX === -edge && y === toY ? [] : [[-edge, y]]);
    }
    parts[parts.length - 1].push([toX, toY]);
  }
  // A line that only touches the meridian leaves a lone position on its other side.
  return parts.filter((part) => part.length > 1);
}
