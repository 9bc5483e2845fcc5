/** How many values are finite, and their range, which runs backwards if there are none. */
export interface Tally {
  cells: number;
  least: number;
  most: number;
}

export function tallyOf(values: Float64Array): Tally {
  let cells = 0;
  let least = Infinity;
  let most = 0;
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (value === Infinity) continue;
    if (value < least) least = value;
    if (value > most) most = value;
    cells++;
  }
  return { cells, least, most };
}

export function sumOfTallies(tallies: readonly Tally[]): Tally {
  return {
    cells: tallies.reduce((sum, { cells }) => sum + cells, 0),
    least: tallies.reduce((least, tally) => Math.min(least, tally.least), Infinity),
    most: tallies.reduce((most, tally) => Math.max(most, tally.most), 0),
  };
}
