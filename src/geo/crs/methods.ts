// How WKT and GeoTIFF keys name each projection and its parameters, and what PROJ calls them.
import { plainName } from './database.js';
import type { Terms } from './terms.js';

/** A projection's parameters as WKT 1 and GeoTIFF have them, in degrees and metres. */
export interface Parameters {
  latitude?: number;
  longitude?: number;
  parallel1?: number;
  parallel2?: number;
  scale?: number;
  azimuth?: number;
  gridAngle?: number;
  height?: number;
  easting?: number;
  northing?: number;
}

interface Method {
  proj: string;
  /** GDAL's name in WKT 1, which we write, and then those of Esri and WKT 2. */
  names: string;
  /** The value of `ProjCoordTransGeoKey`. */
  key?: number;
  /** Whether GDAL calls its origin a centre. */
  centred?: boolean;
  /** The terms that differ from the usual ones. */
  terms?(given: Parameters): Terms;
  /** Whether these terms need this method, and not a later one of the same `proj`. */
  fits?(terms: Terms): boolean;
}

const cylinder = ({ parallel1 }: Parameters): Terms => ({ lat_ts: parallel1, lat_1: undefined, lat_0: 0 });

const mercator = (given: Parameters): Terms =>
  cylinder({ parallel1: given.parallel1 ?? (given.latitude || undefined) });

const cone = ({ parallel1, latitude }: Parameters): Terms => ({ lat_1: parallel1 ?? latitude });

function polar({ parallel1, latitude = 90 }: Parameters): Terms {
  const parallel = parallel1 ?? latitude;
  return { lat_0: parallel < 0 ? -90 : 90, lat_ts: parallel, lat_1: undefined };
}

function oblique({ longitude, azimuth, gridAngle }: Parameters): Terms {
  return { lon_0: undefined, lonc: longitude ?? 0, gamma: gridAngle ?? azimuth };
}

/** The Swiss and Hungarian grids are written as an oblique Mercator that runs due east. */
function obliqueFromCentre(given: Parameters): Terms {
  const swiss = given.azimuth === 90 && (given.gridAngle ?? 90) === 90;
  return swiss ? { proj: 'somerc', alpha: undefined, gamma: undefined } : oblique(given);
}

const METHODS: Method[] = [
  {
    proj: 'tmerc',
    names: 'Transverse_Mercator_South_Orientated',
    key: 27,
    terms: () => ({ axis: 'wsu' }),
    fits: ({ axis }) => axis === 'wsu',
  },
  {
    proj: 'tmerc',
    names: 'Transverse_Mercator Gauss_Kruger Transverse_Mercator_Complex',
    key: 1,
    // Esri's way to count westward and southward.
    terms: ({ scale = 1 }) => (scale < 0 ? { k: -scale, axis: 'wsu' } : {}),
  },
  {
    proj: 'lcc',
    names: 'Lambert_Conformal_Conic_1SP',
    key: 9,
    terms: cone,
    fits: (terms) => terms.lat_2 === undefined && Number(terms.lat_1) === Number(terms.lat_0),
  },
  {
    proj: 'lcc',
    names: 'Lambert_Conformal_Conic_2SP Lambert_Conformal_Conic Lambert_Conic_Conformal_2SP_Michigan',
    key: 8,
    terms: cone,
  },
  { proj: 'lcc', names: 'Lambert_Conic_Conformal_1SP Lambert_Conic_Conformal_2SP', terms: cone },
  { proj: 'aea', names: 'Albers_Conic_Equal_Area Albers Albers_Equal_Area', key: 11, centred: true },
  { proj: 'eqdc', names: 'Equidistant_Conic', key: 13, centred: true },
  { proj: 'laea', names: 'Lambert_Azimuthal_Equal_Area', key: 10, centred: true },
  { proj: 'aeqd', names: 'Azimuthal_Equidistant Modified_Azimuthal_Equidistant', key: 12, centred: true },
  { proj: 'sterea', names: 'Oblique_Stereographic Double_Stereographic', key: 16 },
  {
    proj: 'stere',
    names:
      'Polar_Stereographic Stereographic_North_Pole Stereographic_South_Pole ' +
      'Polar_Stereographic_variant_A Polar_Stereographic_variant_B',
    key: 15,
    terms: polar,
    fits: (terms) => Math.abs(Number(terms.lat_0)) === 90,
  },
  { proj: 'stere', names: 'Stereographic', key: 14 },
  {
    proj: 'merc',
    names: 'Mercator_2SP Mercator Mercator_variant_B',
    key: 7,
    terms: mercator,
    fits: (terms) => Boolean(Number(terms.lat_ts)),
  },
  { proj: 'merc', names: 'Mercator_1SP Mercator_variant_A', terms: mercator },
  {
    proj: 'merc',
    names: 'Mercator_Auxiliary_Sphere Popular_Visualisation_Pseudo_Mercator',
    terms: (given) => ({ ...mercator(given), R: 6378137 }),
  },
  {
    proj: 'cea',
    names: 'Cylindrical_Equal_Area Lambert_Cylindrical_Equal_Area',
    key: 28,
    terms: cylinder,
  },
  { proj: 'cea', names: 'Behrmann', terms: () => cylinder({ parallel1: 30 }) },
  {
    proj: 'eqc',
    names: 'Equirectangular Equidistant_Cylindrical Plate_Carree',
    key: 17,
    terms: (given) => ({ ...cylinder(given), lat_0: given.latitude }),
  },
  { proj: 'mill', names: 'Miller_Cylindrical', key: 20, centred: true },
  {
    proj: 'omerc',
    names:
      'Hotine_Oblique_Mercator Hotine_Oblique_Mercator_Azimuth_Natural_Origin ' +
      'Rectified_Skew_Orthomorphic_Natural_Origin Hotine_Oblique_Mercator_variant_A',
    key: 3,
    centred: true,
    terms: (given) => ({ ...oblique(given), no_uoff: '' }),
    fits: (terms) => 'no_uoff' in terms || 'no_off' in terms,
  },
  {
    proj: 'omerc',
    names:
      'Hotine_Oblique_Mercator_Azimuth_Center Rectified_Skew_Orthomorphic_Center ' +
      'Hotine_Oblique_Mercator_variant_B',
    key: 9815,
    centred: true,
    terms: obliqueFromCentre,
  },
  {
    proj: 'labrd',
    names: 'Laborde_Oblique_Mercator',
    key: 4,
    centred: true,
    terms: ({ azimuth }) => ({ azi: azimuth, alpha: undefined }),
  },
  { proj: 'krovak', names: 'Krovak Krovak_North_Orientated', centred: true },
  { proj: 'cass', names: 'Cassini_Soldner Cassini', key: 18 },
  { proj: 'poly', names: 'Polyconic American_Polyconic', key: 22 },
  { proj: 'nzmg', names: 'New_Zealand_Map_Grid', key: 26 },
  { proj: 'col_urban', names: 'IGAC_Plano_Cartesiano Colombia_Urban', centred: true },
  { proj: 'bonne', names: 'Bonne', terms: () => ({ lat_0: undefined }) },
  { proj: 'gnom', names: 'Gnomonic', key: 19 },
  { proj: 'ortho', names: 'Orthographic', key: 21 },
  { proj: 'robin', names: 'Robinson', key: 23, centred: true },
  { proj: 'sinu', names: 'Sinusoidal', key: 24, centred: true },
  { proj: 'vandg', names: 'VanDerGrinten Van_der_Grinten_I', key: 25 },
  { proj: 'moll', names: 'Mollweide' },
  { proj: 'eck6', names: 'Eckert_VI' },
  { proj: 'eqearth', names: 'Equal_Earth' },
];

/** PROJ's terms for a method that is given by its name or its GeoTIFF key. An unknown one keeps its name. */
export function projectionTerms(named: string | number, given: Parameters): Terms {
  const plain = plainName(String(named));
  const method = METHODS.find(
    ({ key, names }) => key === named || names.split(' ').map(plainName).includes(plain),
  );
  return {
    proj: method?.proj ?? `unknown_${plain}`,
    lat_0: given.latitude,
    lon_0: given.longitude,
    lat_1: given.parallel1,
    lat_2: given.parallel2,
    k: given.scale,
    alpha: given.azimuth,
    gamma: given.gridAngle,
    h_0: given.height,
    x_0: given.easting,
    y_0: given.northing,
    ...method?.terms?.(given),
  };
}

/** The method of WKT 1 for a projection, if it has one. */
export function methodOf(terms: Terms): { name: string; centred: boolean } | undefined {
  const method = METHODS.find(({ proj, fits }) => proj === terms.proj && (fits?.(terms) ?? true));
  return method && { name: method.names.split(' ')[0], centred: method.centred ?? false };
}
