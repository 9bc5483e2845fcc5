// Runs one row on the build in whose folder this script lies, once for each message.
import { timed } from '../support/measure.js';
import { ROWS } from './rows.js';

const work = ROWS[process.argv[2]]();
process.on('message', () => process.send?.(timed(work)));
