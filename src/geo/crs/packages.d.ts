declare module 'wkt-parser' {
  /** The fields that we read. Angles are in radians and lengths in metres, unless the name is WKT's own. */
  export interface ParsedWkt {
    projName?: string;
    axis?: string;
    a?: number;
    rf?: number;
    from_greenwich?: number;
    datum_params?: number[];
    to_meter?: number;
    lat0?: number;
    long0?: number;
    lat1?: number;
    lat2?: number;
    lat_ts?: number;
    k0?: number;
    x0?: number;
    y0?: number;
    h?: number;
    height?: number;
    alpha?: number;
    rectified_grid_angle?: number;
    azimuth_of_initial_line?: number;
    scale_factor_on_initial_line?: number;
    ellipsoid_scaling_factor?: number;
    longitude_of_origin?: number;
    xy_plane_rotation?: number;
    EXTENSION?: { PROJ4?: string };
  }

  export default function parse(wkt: string): ParsedWkt;
}
