// The encoding of a shapefile's attributes, as its .cpg or the header of its .dbf declares it.
import iconv from 'iconv-lite/web';

/** The language driver ids of each code page, as GDAL reads them. Of these, iconv-lite lacks 620 and 895. */
const LANGUAGE_DRIVERS: Record<number, number[]> = {
  437: [1, 11, 13, 15, 17, 21, 24, 25, 27],
  620: [105],
  737: [106, 134],
  850: [2, 10, 14, 16, 18, 20, 22, 26, 29, 37, 55],
  852: [31, 34, 35, 64, 100, 135],
  857: [107, 136],
  860: [36],
  861: [103],
  863: [28, 108],
  865: [8, 23, 102],
  866: [38, 101],
  874: [80, 124],
  895: [104],
  932: [19, 123],
  936: [77, 122],
  949: [78, 121],
  950: [79, 120],
  1250: [200],
  1251: [201],
  // GDAL takes 87 for ISO 8859-1, which has only control codes where this differs.
  1252: [3, 87, 88, 89],
  1253: [203],
  1254: [202],
  1257: [204],
  10000: [4],
  10007: [150],
  10029: [151],
};

/** Bytes as text, with U+FFFD for those that mean nothing in the encoding. */
export type Decoder = (bytes: Uint8Array) => string;

/** The decoder that `cpg` names, or else the language driver. A file that declares neither is UTF-8. */
export function decoderOf(cpg: string | undefined, driver: number): Decoder {
  const encoding = cpg?.trim() ? nameInCpg(cpg.trim()) : nameOfDriver(driver);
  if (iconv.encodingExists(encoding)) return (bytes) => iconv.decode(bytes, encoding);
  // Numbers and plain names are the same in any code page, and may be all that is used.
  return (bytes) => String.fromCharCode(...Array.from(bytes, (byte) => (byte < 0x80 ? byte : 0xfffd)));
}

/** ArcGIS writes `88591` for ISO 8859-1, and `ANSI 1251` or `OEM 866` where GDAL writes `CP1251` or `CP866`. */
function nameInCpg(cpg: string): string {
  return cpg.replace(/^8859-?/, 'ISO-8859-').replace(/^(cp|ansi|oem) ?(?=\d+$)/i, '');
}

function nameOfDriver(driver: number): string {
  if (driver === 0) return 'utf-8';
  return Object.entries(LANGUAGE_DRIVERS).find(([, drivers]) => drivers.includes(driver))?.[0] ?? 'unknown';
}
