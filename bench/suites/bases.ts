// Sealing a base, against Boost, and regions, against labelling afresh.
import { compareRegions } from '../bases/regions.js';
import { compareSeals } from '../bases/seals.js';
import { runParts } from '../support/parts.js';

await runParts({
  seal: () =>
    compareSeals([
      ['caves', 50, '1'],
      ['caves', 1000, '1'],
    ]),
  neighbours: () =>
    compareSeals([
      ['caves', 1000, '1, and one of 0.5'],
      ['caves', 1000, 'whole, 1 to 9'],
      ['caves', 1000, '1 to 10'],
      ['maze', 1000, '1'],
      ['open ground', 1000, '1'],
      ['open ground', 300, '1 to 10'],
    ]),
  regions: () => compareRegions(1024),
  large: () => {
    compareSeals([['caves', 3200, '1']]);
    compareRegions(3200);
  },
});
