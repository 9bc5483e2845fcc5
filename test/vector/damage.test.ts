import { test } from 'vitest';
import { expectBounded, PATIENCE } from '../support/bounded.js';

test.each(['csv', 'classes', 'shp', 'dbf', 'zip', 'geopackage'])(
  'damaged %s files are read or refused, in bounded time and memory',
  (reader) => expectBounded('test/vector/mutate.js', reader, 1000),
  2 * PATIENCE,
);
