import { unzipSync } from 'fflate';
import { InputError } from '../../base/checks.js';
import { checkOptions } from '../../base/options.js';
import { bytesOf, chooseLayer, parsing } from './checks.js';
import type { LayerOptions, VectorLayer } from './features.js';
import { readShapefile } from './shapefile.js';

/** DEFLATE cannot shrink anything by more than this. */
const BEST_RATIO = 1032;

/** The least that a file takes in an archive's directory. */
const ENTRY_BYTES = 46;

/** The attributes that macOS files under the name of each true file. */
const APPLE_DOUBLE = /(^|\/)\._/;

/**
 * The features of the shapefile in a zip archive. Of several, `layer` names one, without its `.shp`.
 *
 * @example
 * readZippedShapefile(readFileSync('roads.zip'), { layer: 'tracks' });
 */
export function readZippedShapefile(data: Uint8Array | ArrayBuffer, options: LayerOptions = {}): VectorLayer {
  checkOptions('readZippedShapefile', options, ['layer']);
  const zip = bytesOf(data, 'the .zip');
  const paths = pathsIn(zip);
  const stems = paths
    .filter((path) => /\.shp$/i.test(path) && !APPLE_DOUBLE.test(path))
    .map((path) => path.slice(0, -'.shp'.length));
  if (stems.length === 0) throw new InputError('the archive holds no .shp; unpack any other format first');
  // Folders are part of a layer's name only where they tell two apart.
  const names = stems.map((stem) => stem.replace(/.*[/\\]/, ''));
  const stem = stems[chooseLayer(new Set(names).size === names.length ? names : stems, options.layer)];

  const [shp, dbf, prj, cpg] = ['.shp', '.dbf', '.prj', '.cpg'].map((extension) => {
    const path = paths.find(
      (name) => name.startsWith(stem) && name.slice(stem.length).toLowerCase() === extension,
    );
    if (path === undefined) return undefined;
    return parsing('the .zip', () => unzipSync(zip, { filter: ({ name }) => name === path })[path]);
  });
  const textOf = (bytes: Uint8Array | undefined): string | undefined =>
    bytes && new TextDecoder().decode(bytes);
  return readShapefile(shp as Uint8Array, { dbf, prj: textOf(prj), cpg: textOf(cpg) });
}

/** The paths in an archive, whose counts and sizes are checked before any memory is given to them. */
function pathsIn(zip: Uint8Array): string[] {
  const paths: string[] = [];
  parsing('the .zip', () =>
    unzipSync(zip, {
      filter: ({ name, size, originalSize }) => {
        paths.push(name);
        if (
          paths.length * ENTRY_BYTES > zip.length ||
          size > zip.length ||
          originalSize > size * BEST_RATIO
        ) {
          throw new Error('it lists more than it can hold');
        }
        return false;
      },
    }),
  );
  return paths;
}
