import { test } from 'vitest';
import { expectBounded, PATIENCE } from '../support/bounded.js';

test.each(['geotiff', 'ascii', 'prj', 'geojson'])(
  'damaged %s files are read or refused, in bounded time and memory',
  (reader) => expectBounded('test/raster/mutate.js', reader, 3000),
  2 * PATIENCE,
);
