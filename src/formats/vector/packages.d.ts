declare module 'shpjs' {
  type Coordinates = number[] | Coordinates[];

  /** One entry for each record. Without a second argument the coordinates are the file's own. */
  export function parseShp(shp: Uint8Array): ({ type: string; coordinates: Coordinates } | null)[];
}

/** The build of sql.js that holds its WebAssembly within it, and so needs no second file. */
declare module 'sql.js/dist/sql-wasm-inline.js' {
  export type SqlValue = string | number | bigint | Uint8Array | null;

  export interface Database {
    /** One result for each statement that gave rows. */
    exec(
      sql: string,
      parameters: null,
      config: { useBigInt: true },
    ): { columns: string[]; values: SqlValue[][] }[];
    close(): void;
  }

  export default function load(): Promise<{ Database: new (bytes: Uint8Array) => Database }>;
}
