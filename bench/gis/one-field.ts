// Times one field in a process of its own, so that the peak memory is that field's: one-field.ts SIDE
import { timed } from '../support/measure.js';
import { FRICTIONS, fieldOf } from './frictions.js';

const friction = FRICTIONS['white noise'](Number(process.argv[2]));
const { ms } = timed(() => fieldOf(friction));
console.log(JSON.stringify({ ms, bytes: 1024 * process.resourceUsage().maxRSS }));
