// One file, so that the browser starts only once.
import { accessSuite } from './suites/access.js';
import { desktopSuite } from './suites/desktop.js';
import { lockstepSuite } from './suites/lockstep.js';
import { mainSuite } from './suites/main.js';
import { screensSuite } from './suites/screens.js';
import { inChromium } from './support.js';

inChromium('the playground in Chromium', (visit) => {
  mainSuite(visit);
  desktopSuite(visit);
  screensSuite(visit);
  accessSuite(visit);
  lockstepSuite(visit);
});
