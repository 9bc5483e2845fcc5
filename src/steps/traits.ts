// What holds for all the steps of a board. Engines and heuristics go by these, and not by its options.
import type { Board } from '../grid/board.js';
import { leastSlopeFactor } from './slopes.js';

/** Whether every step into a cell pays the toll that the board has for it. That is not so for a large unit. */
export function tollsAreByCell({ footprints, census }: Board): boolean {
  return footprints === null || census.tolled === 0;
}

/** Whether the layers of toll and friction say all that a step costs: there is no link and no slope. */
export function isLevel(board: Board): boolean {
  return board.shape.rules.slope === undefined && board.links.isEmpty && tollsAreByCell(board);
}

/** Whether, besides, every step stays within the edges. */
export function isPlain(board: Board): boolean {
  return isLevel(board) && board.shape.rules.wrap === 'none';
}

/** Whether a step's length and travel depend on nothing but its direction. */
export function stepsAreUniform(board: Board): boolean {
  return isPlain(board) && board.evenFriction && board.shape.lengthsPerRow === 0;
}

/** Whether a step's travel is the same multiple of its length everywhere. */
export function travelIsLength(board: Board): boolean {
  return isLevel(board) && board.evenFriction;
}

/** What friction costs over every straight step, or NaN if that is not the same for all. */
export function evenTravel(board: Board): number {
  const even = travelIsLength(board) && (board.frictionless || board.shape.square);
  return even ? board.leastFriction * board.shape.leastWidth : Number.NaN;
}

/** Whether every step has a way back that differs only in the toll of the cell entered. */
export function stepsAreReversible(board: Board): boolean {
  const { shape, links } = board;
  return (
    tollsAreByCell(board) &&
    shape.rules.slope === undefined &&
    shape.rules.charge === 'mean' &&
    links.lopsided === 0
  );
}

/** No step but a link costs less than this for each unit of its length. */
export function leastRate(board: Board): number {
  return board.leastFriction * leastSlopeFactor(board);
}

/** Whether every step costs a whole number or a half, so that sums are never rounded. */
export function sumsAreExact(board: Board): boolean {
  const { census, links, shape } = board.footprints?.ground ?? board;
  const wholeTravel = board.frictionless || (shape.whole && shape.rules.slope === undefined);
  return wholeTravel && census.fractional === 0 && links.fractional === 0;
}
