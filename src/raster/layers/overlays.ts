// Roads and other features, whose attribute replaces the map's value.
import { InputError, show } from '../../base/checks.js';
import { isNumber } from '../../formats/csv/numbers.js';
import { attributeOf, type Feature } from '../../formats/geojson/features.js';
import { count } from '../../formats/lines.js';
import { rasterise, traceLine } from '../../geo/rasterise.js';
import { RunIndex } from '../../geo/run-index.js';
import type { Figure, Frame } from '../../geo/types.js';
import { type ClassTable, unknownClasses } from '../recode.js';
import type { Road } from '../roads/spots.js';
import { offTheRaster, vectorLayerOf } from '../vector-layer.js';
import { type FeatureLayer, naming, type OnNote } from './layer.js';

/** What a feature lays on its cells. */
export interface Paving {
  friction: number;
  motorised: boolean;
}

/** The features of every overlay. Each label is an index into `pavings`. */
export interface Overlays {
  pavings: Paving[];
  cells: RunIndex;
  /** The lines that can be travelled along, and so may cross a barrier. They are kept only if there is one. */
  roads: Road[] | undefined;
}

export function overlaysOf(
  frame: Frame,
  layers: readonly FeatureLayer[],
  classes: ClassTable | undefined,
  hasBarriers: boolean,
  onNote?: OnNote,
): Overlays {
  const overlays: Overlays = {
    pavings: [],
    cells: new RunIndex(frame.width),
    roads: hasBarriers ? [] : undefined,
  };
  const labels = new Map<number | string, number>();
  const labelOf = (key: number | string): number => {
    if (!labels.has(key)) {
      // With a table, a class that it lacks is refused if it turns out to be on the map.
      const friction = classes === undefined ? (key as number) : (classes.get(key) ?? Number.NaN);
      labels.set(key, overlays.pavings.length);
      overlays.pavings.push({ friction, motorised: classes?.motorised?.includes(key) ?? false });
    }
    return labels.get(key) as number;
  };
  const addLayer = (layer: FeatureLayer): void => {
    const { field, name = 'the overlay' } = layer;
    if (field === undefined)
      throw new InputError('an overlay of features needs the field that holds their values');
    const { features, crs, inPixels } = vectorLayerOf(frame, layer.features, layer);
    const unknown = new Set<number | string>();
    let blanks = 0;
    let isOnMap = false;
    for (const feature of features) {
      const key = keyOf(feature, attributeOf(feature, field, features), field, classes);
      if (key === null) blanks++;
      if (key === null || !burn(frame, inPixels(feature), labelOf(key), overlays)) continue;
      isOnMap = true;
      if (classes?.has(key) === false) unknown.add(key);
    }
    if (unknown.size > 0) throw new InputError(unknownClasses(unknown));
    if (blanks === features.length) throw new InputError(`no feature has a value in ${show(field)}`);
    if (!isOnMap) throw offTheRaster(frame, features[0], crs);
    if (blanks > 0) onNote?.(`${name}: left out ${count(blanks, 'feature')} with nothing in ${show(field)}`);
  };
  for (const layer of layers) naming(layer.name, () => addLayer(layer));
  return overlays;
}

/** A feature's class or, with no table, its friction. Null if it has none. */
function keyOf(
  feature: Feature,
  value: unknown,
  field: string,
  classes: ClassTable | undefined,
): number | string | null {
  const text = `${value ?? ''}`.trim();
  if (text === '') return null;
  // Tables often hold their numbers as text.
  const key = typeof value === 'number' || (isNumber(text) && !text.includes(',')) ? Number(text) : text;
  if (classes !== undefined) return classes.has(text) ? text : key;
  if (typeof key === 'number' && key >= 0) return key;
  throw new InputError([
    `${feature.name} needs a friction of 0 or more in ${show(field)}, got ${show(value)}; if that is a class, give `,
    { option: 'classes' },
  ]);
}

/** Adds a feature's figures, and returns whether any is on the map. */
function burn(
  frame: Frame,
  figures: Figure[][],
  label: number,
  { pavings, cells, roads }: Overlays,
): boolean {
  let isOnMap = false;
  const mark = (x: number, y: number): void => {
    cells.add(y, x, x + 1, label);
    isOnMap = true;
  };
  for (const parts of figures) {
    if (parts[0]?.filled) {
      const region = rasterise(frame, [parts], 'sealed');
      cells.addRegion(region, label);
      isOnMap ||= region.runs.length > 0;
      continue;
    }
    for (const { lines } of parts) {
      for (const line of lines) {
        traceLine(frame, line, mark);
        if (isOnMap && line.length > 1 && pavings[label].friction < Infinity) roads?.push({ line, label });
      }
    }
  }
  return isOnMap;
}
