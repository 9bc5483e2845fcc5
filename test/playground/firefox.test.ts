import { mainSuite } from './suites/main.js';
import { inFirefox } from './support.js';

inFirefox('the playground in Firefox', mainSuite);
