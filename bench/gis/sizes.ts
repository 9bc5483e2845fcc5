import { statSync } from 'node:fs';
import { seeded } from '../../playground/maps/families.js';
import { ratio, table } from '../support/report.js';
import { scratch } from '../support/scratch.js';
import { FRICTIONS, middleOf } from './frictions.js';
import { Problem, run } from './tools.js';

const SIDE = 2000;
const PIXEL = 30;

/** The command's GeoTIFFs, against the same values from gdal_translate with DEFLATE. */
export function sizes(): void {
  const { geoTiff, start } = new Problem(FRICTIONS.smooth(SIDE), middleOf(SIDE), PIXEL);
  const random = seeded(1);
  const anywhere = (): string => `${500000 + random() * SIDE * PIXEL},${4000000 - random() * SIDE * PIXEL}`;
  const sources = (count: number): string[] =>
    Array.from({ length: count }, () => ['--from', anywhere()]).flat();
  const commands = {
    'allocation of 3 sources': ['field', ...sources(3), '--allocation'],
    'allocation of 200 sources': ['field', ...sources(200), '--allocation'],
    'field up to a cost of 20,000': ['field', '--from', start, '--max-cost', '20000', '--out'],
    'corridor within 2%': ['corridor', ...sources(1), '--to', start, '--within', '2%', '--out'],
    'whole field': ['field', '--from', start, '--out'],
  };
  const rows = Object.entries(commands).map(([surface, [query, ...words]]) => {
    const [ours, theirs] = [scratch('ours.tif'), scratch('theirs.tif')];
    run(process.execPath, 'dist/cli.js', query, geoTiff, ...words, ours);
    run('gdal_translate', '-co', 'COMPRESS=DEFLATE', ours, theirs);
    const [size, baseline] = [statSync(ours).size, statSync(theirs).size];
    return {
      surface,
      'ours, bytes': size,
      "GDAL's, bytes": baseline,
      'ours over theirs': ratio(size / baseline),
    };
  });
  table(`The size of a ${SIDE} x ${SIDE} GeoTIFF`, rows);
}
