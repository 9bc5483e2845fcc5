/** Positions `[x, y]`, in arrays as deep as the type of geometry needs. */
export type Coordinates = number[] | Coordinates[];

/** A GeoJSON geometry. */
export type VectorGeometry =
  { type: string; coordinates: Coordinates } | { type: 'GeometryCollection'; geometries: VectorGeometry[] };

/** A feature's attributes, by the names of their columns. */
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
  /** As in GeoJSON's 2008 specification, with a code or WKT for a name. Absent if the file states no system. */
  crs?: { type: 'name'; properties: { name: string } };
  features: VectorFeature[];
}

/** The options of a reader of files that may hold several layers. */
export interface LayerOptions {
  /** The layer to read. It is needed only if there are several. */
  layer?: string;
}

/** The features as a collection in the system named. A blank name states none. */
export function layerOf(features: VectorFeature[], system: string | undefined): VectorLayer {
  const name = system?.trim();
  if (!name) return { type: 'FeatureCollection', features };
  return { type: 'FeatureCollection', crs: { type: 'name', properties: { name } }, features };
}

/** A geometry without its heights and measures. */
export function planar(type: string, coordinates: Coordinates): VectorGeometry {
  const flatten = (part: Coordinates): Coordinates =>
    typeof part[0] === 'number' ? part.slice(0, 2) : (part as Coordinates[]).map(flatten);
  return { type, coordinates: flatten(coordinates) };
}
