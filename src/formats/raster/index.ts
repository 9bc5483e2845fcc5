export { type GeoPlace, type PlacesOptions, readPlaces } from '../geojson/places.js';
export { writeGeoJson } from '../geojson/write.js';
export { readAsciiGrid } from './ascii/read.js';
export { writeAsciiGrid, writePrj } from './ascii/write.js';
export { cellAt, centreOf } from './frame.js';
export { type GeoTiffOptions, readGeoTiff } from './geotiff/read.js';
export { writeGeoTiff } from './geotiff/write.js';
export { type RasterGridOptions, rasterGrid } from './grid.js';
export type * from './types.js';
