import type { Board } from '../grid/board.js';
import type { Tiling } from './tiling.js';

/** The shadow on level ground, and what a slope of the usual steepness adds or takes away. */
const LEVEL = 0.3;
const CONTRAST = 0.15;

/**
 * For each tile, how deep in shadow it is, from 0 to 1, with the light from the top left. Slopes are measured
 * against the map's usual one, so that relief shows on gentle ground as on steep, and in any unit.
 */
export function hillshade(board: Board, tiling: Tiling): Float32Array {
  const { shape } = board;
  const stride = Math.max(1, Math.round(shape.width / tiling.columns));
  const heightAt = (x: number, y: number, otherwise: number): number => {
    const cell = shape.cellRound(x, y);
    // A solid cell may have no real height.
    return board.isOpen(cell) ? board.elevation(cell) : otherwise;
  };
  const falls = new Float32Array(tiling.count);
  let total = 0;
  let open = 0;
  tiling.forEach((tile, x, y) => {
    const cell = shape.cell(x, y);
    if (!board.isOpen(cell)) return;
    const own = board.elevation(cell);
    const towardsLight = heightAt(x - stride, y, own) + heightAt(x, y - stride, own);
    const awayFromLight = heightAt(x + stride, y, own) + heightAt(x, y + stride, own);
    falls[tile] = towardsLight - awayFromLight;
    total += Math.abs(falls[tile]);
    open++;
  });
  const usual = total / open || 1;
  return falls.map((fall) => Math.max(0, Math.min(1, LEVEL + (CONTRAST * fall) / usual)));
}
