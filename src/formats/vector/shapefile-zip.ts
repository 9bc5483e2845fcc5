import { InputError } from '../../base/checks.js';
import { checkOptions } from '../../base/options.js';
import { bytesOf, chooseLayer } from './checks.js';
import type { LayerOptions, VectorLayer } from './features.js';
import { readShapefile } from './shapefile.js';
import { Zip } from './zip.js';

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
  const zip = new Zip(bytesOf(data, 'the .zip'));
  const { paths } = zip;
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
    return path === undefined ? undefined : zip.read(path);
  });
  const textOf = (bytes: Uint8Array | undefined): string | undefined =>
    bytes && new TextDecoder().decode(bytes);
  return readShapefile(shp as Uint8Array, { dbf, prj: textOf(prj), cpg: textOf(cpg) });
}
