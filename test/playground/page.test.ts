// One file, so that the browser starts only once.
import { accessSuite } from './suites/access.js';
import { desktopSuite } from './suites/desktop.js';
import { lockstepSuite } from './suites/lockstep.js';
import { mainSuite } from './suites/main.js';
import { PHONE, screensSuite } from './suites/screens.js';
import { touchSuite } from './suites/touch.js';
import { transferSuite } from './suites/transfer.js';
import { inChromium } from './support.js';

inChromium('the playground in Chromium', (visit) => {
  mainSuite(visit);
  transferSuite(visit);
  desktopSuite(visit);
  touchSuite(visit, PHONE);
  screensSuite(visit);
  accessSuite(visit);
  lockstepSuite(visit);
});
