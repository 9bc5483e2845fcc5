// route against PathFinding.js, easystar and ngraph.path; live edits; tradeOffs; bundle sizes.
// TABLES=uniform,edits npm run bench -- games [FILE.scen...] prints only the tables named.
import { bundle } from '../games/bundle.js';
import { curves } from '../games/curves.js';
import { edits } from '../games/edits.js';
import { scenarios, uniform, walls, weighted } from '../games/routes.js';

const tables = new Map(Object.entries({ uniform, scenarios, weighted, walls, edits, curves, bundle }));
for (const name of process.env.TABLES?.split(',') ?? tables.keys()) {
  const print = tables.get(name);
  if (print === undefined) throw new Error(`no table "${name}"; there are ${[...tables.keys()].join(', ')}`);
  print();
}
