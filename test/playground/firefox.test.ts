import { lockstepSuite } from './suites/lockstep.js';
import { mainSuite } from './suites/main.js';
import { inFirefox } from './support.js';

inFirefox('the playground in Firefox', (visit) => {
  mainSuite(visit);
  lockstepSuite(visit);
});
