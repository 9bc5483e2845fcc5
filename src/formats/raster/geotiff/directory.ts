// The header and directories of a little-endian TIFF or BigTIFF.

/** A TIFF tag's number and its values, whose type gives the field's type. 64-bit integers are offsets. */
export type Tag = [
  number: number,
  values: Uint16Array | Uint32Array | BigUint64Array | Float64Array | string,
];

/** What differs between TIFF and BigTIFF. */
export interface Form {
  signature: number[];
  headerBytes: number;
  /** Of the number of a directory's entries. */
  countBytes: number;
  /** Of an offset, and of the number of a tag's values. */
  wordBytes: number;
}

export const CLASSIC: Form = { signature: [0x49, 0x49, 42, 0], headerBytes: 8, countBytes: 2, wordBytes: 4 };
export const BIG: Form = {
  signature: [0x49, 0x49, 43, 0, 8, 0, 0, 0],
  headerBytes: 16,
  countBytes: 8,
  wordBytes: 8,
};

/** TIFF's field types ASCII, SHORT, LONG, DOUBLE and LONG8. */
const FIELD_TYPES = new Map<unknown, number>([
  [Uint8Array, 2],
  [Uint16Array, 3],
  [Uint32Array, 4],
  [Float64Array, 12],
  [BigUint64Array, 16],
]);

/** The start of a file whose first directory is at `position`. */
export function encodeHeader(position: number, { signature, headerBytes, wordBytes }: Form): Uint8Array {
  const bytes = new Uint8Array(headerBytes);
  bytes.set(signature);
  setWhole(bytes, signature.length, wordBytes, position);
  return bytes;
}

/** A chain of directories from `position`, each followed by its tags' values. These are not copied, as they may be long. */
export function encodeDirectories(images: Tag[][], position: number, form: Form): Uint8Array[] {
  const { countBytes, wordBytes } = form;
  const entryBytes = 4 + 2 * wordBytes;
  const parts: Uint8Array[] = [];
  let free = position;
  const append = (bytes: Uint8Array): void => {
    const padding = new Uint8Array(-bytes.length & 7);
    parts.push(bytes, padding);
    free += bytes.length + padding.length;
  };
  for (const [image, tags] of images.entries()) {
    const directory = new Uint8Array(countBytes + entryBytes * tags.length + wordBytes);
    append(directory);
    setWhole(directory, 0, countBytes, tags.length);
    for (const [index, [number, given]] of tags.toSorted(([a], [b]) => a - b).entries()) {
      const values = storedAs(given, form);
      const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
      const entry = countBytes + entryBytes * index;
      setWhole(directory, entry, 2, number);
      setWhole(directory, entry + 2, 2, FIELD_TYPES.get(values.constructor) as number);
      setWhole(directory, entry + 4, wordBytes, values.length);
      if (bytes.length <= wordBytes) directory.set(bytes, entry + 4 + wordBytes);
      else {
        setWhole(directory, entry + 4 + wordBytes, wordBytes, free);
        append(bytes);
      }
    }
    if (image + 1 < images.length) setWhole(directory, directory.length - wordBytes, wordBytes, free);
  }
  return parts;
}

/** The start of a TIFF file with one image: its header, its directory and the tags' values. */
export function encodeDirectory(tags: Tag[]): Uint8Array {
  const { headerBytes } = CLASSIC;
  const parts = [encodeHeader(headerBytes, CLASSIC), ...encodeDirectories([tags], headerBytes, CLASSIC)];
  return Uint8Array.from(parts.flatMap((part) => Array.from(part)));
}

function storedAs(values: Tag[1], form: Form): Exclude<Tag[1], string> | Uint8Array {
  if (typeof values === 'string') return new TextEncoder().encode(`${values}\0`);
  if (form === BIG || !(values instanceof BigUint64Array)) return values;
  const halves = new Uint32Array(values.buffer, values.byteOffset, 2 * values.length);
  return new Uint32Array(values.length).map((_, index) => halves[2 * index]);
}

function setWhole(bytes: Uint8Array, at: number, length: number, value: number): void {
  for (let byte = 0; byte < length; byte++) bytes[at + byte] = Math.floor(value / 256 ** byte) % 256;
}
