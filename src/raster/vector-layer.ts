import { InputError } from '../base/checks.js';
import { type Feature, type FeatureOptions, readFeatures } from '../formats/geojson/features.js';
import { crsOfCode } from '../geo/crs/systems.js';
import { describeExtent } from '../geo/frame.js';
import { figureProjector } from '../geo/project.js';
import type { Crs, Figure, Frame, Position } from '../geo/types.js';

/** Some features, never none, laid over a raster. */
export interface VectorLayer {
  features: Feature[];
  /** Those that were left out for having no coordinates. */
  skipped: Feature[];
  /** The system that their coordinates are in, if that is known. */
  crs: Crs | null;
  /** The parts of each of its figures, in the raster's columns and rows. */
  inPixels(feature: Feature): Figure[][];
}

/** What is beyond `surroundings`, which has the raster's own cells and more round them, may be left out. */
export function vectorLayerOf(
  frame: Frame,
  geoJson: unknown,
  options: FeatureOptions,
  surroundings: Frame = frame,
): VectorLayer {
  const { features, skipped, crs: declared } = readFeatures(geoJson, options);
  const crs =
    declared ??
    impliedCrs(
      frame,
      features.flatMap(({ figures }) => figures),
    );
  if (frame.crs === null && crs?.kind === 'degrees') {
    throw new InputError([
      `the places are in ${crs.name}, and the raster's system is unknown: give it with `,
      { option: 'crs' },
    ]);
  }
  const project = figureProjector(frame, crs, surroundings);
  const inPixels = ({ name, figures }: Feature): Figure[][] => {
    try {
      return figures.map(project);
    } catch (error) {
      throw error instanceof InputError ? new InputError([`${name}: `, ...error.wording]) : error;
    }
  };
  return { features, skipped, crs, inPixels };
}

export function offTheRaster(frame: Frame, { name, figures }: Feature, crs: Crs | null): InputError {
  const at = `${figures[0].lines[0][0]}${crs === null ? '' : ` in ${crs.name}`}`;
  const cure =
    frame.crs === null ? ["; to have it reprojected, give the raster's system with ", { option: 'crs' }] : [];
  return new InputError([`${name}, at ${at}, is off the raster, which ${describeExtent(frame)}`, ...cure]);
}

/** RFC 7946 says WGS 84. But what cannot be degrees, or has no earth to lie on, is in the raster's system. */
function impliedCrs({ crs }: Frame, figures: Figure[]): Crs | null {
  if (crs === null || crs.kind === 'plane') return crs;
  const degrees = ([x, y]: Position): boolean => Math.abs(x) <= 360 && Math.abs(y) <= 90;
  return figures.every(({ lines }) => lines.every((line) => line.every(degrees))) ? crsOfCode(4326) : crs;
}
