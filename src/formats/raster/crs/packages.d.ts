declare module 'proj4js-definitions' {
  /** Pairs of `'EPSG:code'` and a PROJ string. */
  const definitions: [string, string][];
  export default definitions;
}

// Its own declarations import without file extensions, so they do not resolve as ES modules.
declare module 'geotiff-geokeys-to-proj4' {
  export interface GeoKeys {
    GTModelTypeGeoKey?: number;
    GTCitationGeoKey?: string;
    GeographicTypeGeoKey?: number;
    GeogAngularUnitsGeoKey?: number;
    ProjectedCSTypeGeoKey?: number;
    PCSCitationGeoKey?: string;
    ProjLinearUnitsGeoKey?: number;
    ProjCoordTransGeoKey?: number;
    ProjNatOriginLatGeoKey?: number;
    ProjNatOriginLongGeoKey?: number;
    ProjStdParallel1GeoKey?: number;
    ProjStraightVertPoleLongGeoKey?: number;
  }

  export function toProj4(keys: GeoKeys): {
    proj4: string;
    isGCS: boolean;
    /** `x` is the metres in a projected unit, where the PROJ string leaves them out. */
    conversionParameters: { x: number };
    errors: Record<string, unknown>;
  };
}
