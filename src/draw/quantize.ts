const PALETTE_SIZE = 256;

/** Pixels as indices into a palette of red, green and blue. */
export interface Indexed {
  data: Uint8Array;
  palette: number[][];
}

/**
 * Reduces pixels of 0xrrggbb to a palette. Each next entry is the colour whose pixels are the furthest off in
 * all, so what gives way is the odd blend along a smooth edge. A picture with few colours keeps them all.
 */
export function quantize(pixels: Int32Array): Indexed {
  // By colour: first its count, then its entry. Only the pages that hold a colour are ever touched.
  const table = new Int32Array(2 ** 24);
  const colours: number[] = [];
  for (let pixel = 0; pixel < pixels.length; pixel++) {
    if (table[pixels[pixel]]++ === 0) colours.push(pixels[pixel]);
  }
  const counts = colours.map((colour) => table[colour]);
  const errors = colours.map(() => Infinity);
  const palette: number[][] = [];
  let next = 0;
  while (palette.length < PALETTE_SIZE && errors[next] > 0) {
    const entry = colours[next];
    for (let index = 0; index < colours.length; index++) {
      const error = counts[index] * squaredDistance(colours[index], entry);
      if (error >= errors[index]) continue;
      errors[index] = error;
      table[colours[index]] = palette.length;
    }
    palette.push([entry >> 16, (entry >> 8) & 255, entry & 255]);
    next = errors.reduce((worst, error, index) => (error > errors[worst] ? index : worst), 0);
  }
  const data = new Uint8Array(pixels.length);
  for (let pixel = 0; pixel < pixels.length; pixel++) data[pixel] = table[pixels[pixel]];
  return { data, palette };
}

function squaredDistance(first: number, second: number): number {
  let sum = 0;
  for (let shift = 0; shift < 24; shift += 8)
    sum += (((first >> shift) & 255) - ((second >> shift) & 255)) ** 2;
  return sum;
}
