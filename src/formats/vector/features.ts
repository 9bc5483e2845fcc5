/** Positions `[x, y]`, in arrays as deep as the type of geometry needs. */
export type Coordinates = number[] | Coordinates[];

/** A GeoJSON geometry. */
export type VectorGeometry =
  { type: string; coordinates: Coordinates } | { type: 'GeometryCollection'; geometries: VectorGeometry[] };

/** A feature's attributes, by the names of their columns. A whole number beyond 2^53 is text, to keep its digits. */
export type Attributes = Record<string, string | number | boolean | null>;

/** A GeoJSON feature. */
export interface VectorFeature {
  type: 'Feature';
  properties: Attributes;
  /** Null where the file gives no coordinates. */
  geometry: VectorGeometry | null;
}

/** A GeoJSON FeatureCollection in the file's own coordinates, which `readPlaces` takes. */
export interface VectorLayer {
  type: 'FeatureCollection';
  /**
   * As in GeoJSON's 2008 specification, with a code or WKT for a name. Absent if the file states no system.
   * `wkt` is the file's own definition of a code.
   */
  crs?: { type: 'name'; properties: { name: string; wkt?: string } };
  features: VectorFeature[];
}

/** The options of a reader of files that may hold several layers. */
export interface LayerOptions {
  /** The layer to read. It is needed only if there are several. */
  layer?: string | undefined;
}

/** The features as a collection in the system named. A blank name states none. */
export function layerOf(features: VectorFeature[], system: string | undefined, wkt?: string): VectorLayer {
  const name = system?.trim();
  if (!name) return { type: 'FeatureCollection', features };
  return {
    type: 'FeatureCollection',
    crs: { type: 'name', properties: wkt ? { name, wkt } : { name } },
    features,
  };
}

/** A whole number as an attribute: text, if a number would round it. */
export function exactInteger(value: bigint): number | string {
  return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
}

/** The names of some columns, where each that is repeated gets its number, as in `id (column 4)`. */
export function distinctNames(names: readonly string[]): string[] {
  const uses = new Map<string, number>();
  for (const name of names) uses.set(name, (uses.get(name) ?? 0) + 1);
  return names.map((name, column) => (uses.get(name) === 1 ? name : `${name} (column ${column + 1})`));
}
