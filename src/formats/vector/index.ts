export { readClasses } from '../csv/classes.js';
export { readSlopes } from '../csv/slopes.js';
export { type CsvOptions, readCsv } from './csv.js';
export type { LayerOptions, VectorFeature, VectorGeometry, VectorLayer } from './features.js';
export { type GeoPackageOptions, readGeoPackage } from './geopackage.js';
export { readShapefile, type ShapefileOptions } from './shapefile.js';
export { readZippedShapefile } from './shapefile-zip.js';
