// route against PathFinding.js, easystar and ngraph.path; live edits; frames; turns; tradeOffs; bundle sizes.
import { bundle } from '../games/bundle.js';
import { curves } from '../games/curves.js';
import { edits } from '../games/edits.js';
import { colony, slices } from '../games/frames.js';
import { scenarios, uniform, walls, weighted } from '../games/routes.js';
import { turns } from '../games/turns.js';
import { runParts } from '../support/parts.js';

await runParts({ uniform, scenarios, weighted, walls, edits, slices, colony, turns, curves, bundle });
