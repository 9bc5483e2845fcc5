/** A TIFF tag's number and its values, whose type gives the field's type. */
export type Tag = [number: number, values: Uint16Array | Uint32Array | Float64Array | string];

/** TIFF's field types ASCII, SHORT, LONG and DOUBLE, by their size in bytes. */
const FIELD_TYPES: Record<number, number> = { 1: 2, 2: 3, 4: 4, 8: 12 };

const FILE_HEADER = [0x49, 0x49, 42, 0, 8, 0, 0, 0];
const ENTRY_SIZE = 12;

/** The start of a little-endian TIFF file: its header, its one directory and the tags' values. */
export function encodeDirectory(tags: Tag[]): Uint8Array {
  const fields = tags
    .toSorted(([a], [b]) => a - b)
    .map(([number, given]) => {
      const values = typeof given === 'string' ? new TextEncoder().encode(`${given}\0`) : given;
      return { number, values, room: values.byteLength > 4 ? alignTo8(values.byteLength) : 0 };
    });
  // A count, the entries, and a zero that says no directory follows.
  let free = alignTo8(FILE_HEADER.length + 2 + ENTRY_SIZE * fields.length + 4);
  const bytes = new Uint8Array(fields.reduce((size, { room }) => size + room, free));
  const view = new DataView(bytes.buffer);
  bytes.set(FILE_HEADER);
  view.setUint16(FILE_HEADER.length, fields.length, true);
  fields.forEach(({ number, values, room }, index) => {
    const entry = FILE_HEADER.length + 2 + ENTRY_SIZE * index;
    view.setUint16(entry, number, true);
    view.setUint16(entry + 2, FIELD_TYPES[values.BYTES_PER_ELEMENT], true);
    view.setUint32(entry + 4, values.length, true);
    if (room > 0) view.setUint32(entry + 8, free, true);
    bytes.set(
      new Uint8Array(values.buffer, values.byteOffset, values.byteLength),
      room > 0 ? free : entry + 8,
    );
    free += room;
  });
  return bytes;
}

function alignTo8(size: number): number {
  return Math.ceil(size / 8) * 8;
}
