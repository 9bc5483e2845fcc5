import { formatNumber } from '../draw/numbers.js';

/** How good a network is, in plain words. The gap is rounded up, so the claim always holds. */
export function verdict(cost: number, lowerBound: number, optimal: boolean, unit = ''): string {
  const head = `cost ${formatNumber(cost)}${unit}`;
  if (optimal) return `${head}, proven optimal`;
  if (lowerBound === 0) return `${head}, not proven optimal`;
  const tenths = Math.max(1, Math.ceil((1000 * (cost - lowerBound)) / lowerBound));
  return `${head}, at most ${tenths / 10}% above the best`;
}
