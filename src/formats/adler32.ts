const ADLER_MODULUS = 65521;
/** Over this many bytes, Adler's two sums stay below 2^30 and so need no remainder taken. */
const ADLER_RUN = 2048;

/** The checksum that ends a zlib stream (RFC 1950). */
export function adler32(bytes: Uint8Array): number {
  let sum = 1;
  let sumOfSums = 0;
  for (let start = 0; start < bytes.length; start += ADLER_RUN) {
    const end = Math.min(start + ADLER_RUN, bytes.length);
    for (let index = start; index < end; index++) {
      sum += bytes[index];
      sumOfSums += sum;
    }
    sum %= ADLER_MODULUS;
    sumOfSums %= ADLER_MODULUS;
  }
  return sumOfSums * 2 ** 16 + sum;
}
