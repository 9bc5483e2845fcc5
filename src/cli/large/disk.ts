// A search that would fill the disk after an hour is refused before it begins.
import { statfsSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname } from 'node:path';
import { InputError } from '../../base/checks.js';
import { freeScratchBytes, SCRATCH_ADVICE } from '../../large/memory/scratch.js';
import { openCellsIn } from '../../large/terrain/open-cells.js';
import type { Plan } from '../../raster/surface/plan.js';
import { showBytes } from '../machine.js';

const SAMPLES = 200;

/** How far the sample may overstate the open cells. */
const DOUBT = 0.8;

/** A cost takes this much in the scratch file, and at least this much in a GeoTIFF. */
const COST_BYTES = 8;

/** What a search of every open cell will write. */
export interface Writing {
  /** How many results go through scratch, and the bytes of them that stay in memory. */
  stores: number;
  keptBytes: number;
  /** What the inputs surely unpack to scratch. */
  decodedBytes: number;
  /** GeoTIFFs of costs. */
  files: readonly string[];
}

export function checkDisk(plan: Plan, { stores, keptBytes, decodedBytes, files }: Writing): void {
  const { width, height } = plan.frame;
  const deviceOf = (folder: string): number | undefined => statSync(folder, { throwIfNoEntry: false })?.dev;
  // A folder that does not exist is reported with its file.
  const folders = files.map(dirname).filter((folder) => deviceOf(folder) !== undefined);
  const faultAt = (share: number): string | undefined => {
    const bytes = share * width * height * COST_BYTES;
    const scratch = decodedBytes + Math.max(0, stores * bytes - keptBytes);
    if (scratch > 0 && scratch > freeScratchBytes())
      return `the scratch files need about ${showBytes(scratch)}, and ${tmpdir()} has ${showBytes(freeScratchBytes())} free: ${SCRATCH_ADVICE}`;
    for (const folder of folders) {
      const shares = (other: string): boolean => deviceOf(other) === deviceOf(folder);
      const needed = folders.filter(shares).length * bytes + (shares(tmpdir()) ? scratch : 0);
      const { bavail, bsize } = statfsSync(folder);
      if (needed > bavail * bsize)
        return `the disk of ${folder} needs about ${showBytes(needed)}, and has ${showBytes(bavail * bsize)} free: make room or write to another`;
    }
    return undefined;
  };
  const fault = faultAt(1) && faultAt(DOUBT * openShareOf(plan));
  if (fault !== undefined) throw new InputError(`${fault}; a search with a limit on its cost needs less`);
}

/** From cells that the plastic number's sequence spreads evenly over the map (Roberts 2018). */
function openShareOf(plan: Plan): number {
  const { width, height } = plan.frame;
  let open = 0;
  for (let sample = 1; sample <= SAMPLES; sample++) {
    const x = Math.floor(((sample * 0.7548776662466927) % 1) * width);
    const y = Math.floor(((sample * 0.5698402909980532) % 1) * height);
    open += openCellsIn(plan, { x, y, width: 1, height: 1 })[0];
  }
  return open / SAMPLES;
}
