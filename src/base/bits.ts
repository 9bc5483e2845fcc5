/** The position of the lowest bit that is set. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** `seeds`, spread to higher bits for as long as those are `open`: a Kogge-Stone fill. */
export function fillUp(seeds: number, open: number): number {
  let filled = seeds;
  for (let shift = 1, runs = open; shift < 32; runs &= runs << shift, shift *= 2)
    filled |= (filled << shift) & runs;
  return filled;
}

/** The same to lower bits. */
export function fillDown(seeds: number, open: number): number {
  let filled = seeds;
  for (let shift = 1, runs = open; shift < 32; runs &= runs >>> shift, shift *= 2)
    filled |= (filled >>> shift) & runs;
  return filled;
}
