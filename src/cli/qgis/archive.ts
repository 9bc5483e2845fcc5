import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { strToU8, zipSync } from 'fflate';
import { InputError } from '../../base/checks.js';
import { printable, printLines } from '../console.js';
import { writeWhole } from '../files.js';
import { algorithmsOf } from './algorithms.js';

/** Writes the plugin as QGIS installs it: one folder, which is a Python package. `dist` holds the built command. */
export async function writePlugin(file: string, program: Command, dist: URL): Promise<void> {
  if (!/\.zip$/i.test(file)) throw new InputError(`${file}: for a plugin, the extension must be .zip`);
  const sources = new URL('qgis-plugin/', dist);
  const files: Record<string, Uint8Array> = {};
  for (const name of readdirSync(sources)) files[name] = readFileSync(new URL(name, sources));
  const installation = {
    node: process.execPath,
    command: fileURLToPath(new URL('cli.js', dist)),
    algorithms: algorithmsOf(program),
  };
  files['installation.json'] = strToU8(JSON.stringify(installation, null, 2));
  files['metadata.txt'] = strToU8(metadataOf(program));
  files.LICENSE = readFileSync(new URL('../LICENSE', dist));
  await writeWhole(file, zipSync({ breachway: files }));
  await printLines([
    printable(`wrote ${file}`),
    'In QGIS, choose Plugins > Manage and Install Plugins > Install from ZIP.',
  ]);
}

function metadataOf(program: Command): string {
  return `[general]
name=Breachway
version=${program.version()}
description=Exact least-cost routes, travel times, corridors and networks on rasters
about=Adds Breachway's raster commands to the Processing Toolbox. It runs the installation that wrote it.
author=Breachway
qgisMinimumVersion=3.22
category=Analysis
tags=least cost,cost distance,accessibility,corridor,isochrone
icon=icon.svg
hasProcessingProvider=yes
`;
}
