import { lockstepSuite } from './suites/lockstep.js';
import { mainSuite } from './suites/main.js';
import { touchSuite } from './suites/touch.js';
import { transferSuite } from './suites/transfer.js';
import { inFirefox } from './support.js';

inFirefox('the playground in Firefox', (visit) => {
  mainSuite(visit);
  transferSuite(visit);
  touchSuite(visit, { viewport: { width: 320, height: 568 } });
  lockstepSuite(visit);
});
