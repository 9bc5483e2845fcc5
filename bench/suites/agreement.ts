// Agreement with GDAL, PROJ, GRASS and scikit-image. Nothing here is timed.
import { burn } from '../gis/burn.js';
import { costs, walks } from '../gis/fields.js';
import { formats, systems } from '../gis/formats.js';
import { resampling, study } from '../gis/layers.js';
import { sizes } from '../gis/sizes.js';
import { sweep } from '../gis/sweep.js';
import { tiledOutputs, windows } from '../gis/tiles.js';
import { given, hasGrass, hasPython } from '../gis/tools.js';
import { runParts } from '../support/parts.js';

await runParts({
  costs: given(hasGrass, costs),
  walks: given(hasGrass, walks),
  study: given(hasGrass, study),
  formats: given(hasPython, formats),
  windows: given(hasPython, windows),
  tiled: given(hasPython, tiledOutputs),
  sizes: given(hasPython, sizes),
  systems: given(hasPython, systems),
  sweep: given(hasPython, sweep),
  burn: given(hasPython, burn),
  resampling: given(hasPython, resampling),
});
