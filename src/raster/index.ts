export { writeGeoJson } from '../formats/geojson/write.js';
export type { Id, LineOptions, LinePlace } from '../formats/map-lines.js';
export { readAsciiGrid } from '../formats/raster/ascii/read.js';
export { writeAsciiGrid, writePrj } from '../formats/raster/ascii/write.js';
export { type GeoTiffOptions, openGeoTiff, readGeoTiff } from '../formats/raster/geotiff/read.js';
export { writeGeoTiff } from '../formats/raster/geotiff/write.js';
export type * from '../formats/raster/types.js';
export { cellAt, centreOf } from '../geo/frame.js';
export type {
  Crs,
  Frame,
  GeoKeyTags,
  Lengths,
  Position,
  Raster,
  RasterReader,
  RasterWindow,
  Transform,
} from '../geo/types.js';
export {
  type FeatureLayer,
  type Mosaic,
  type RasterLayer,
  type Resampling,
  resample,
} from './layers/layer.js';
export { addObstacles, type ObstacleOptions } from './obstacles.js';
export { type Patch, readPatches } from './patches.js';
export { type GeoPlace, type PlacesOptions, readPlaces } from './places.js';
export { recode } from './recode.js';
export { type Snapped, snap } from './snap.js';
export type { RasterGridOptions } from './surface/options.js';
export { type CostSurface, costSurface, rasterGrid } from './surface/surface.js';
export type { HeightUnit, TimeUnit } from './units.js';
