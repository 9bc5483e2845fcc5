// All that is done once for a cost surface: its rasters are opened on the map's grid, and its features are laid in the
// map's columns and rows. No raster's cells are read, and the features themselves are not kept.
import { checkCost, InputError } from '../../base/checks.js';
import { count } from '../../formats/lines.js';
import { cellSizeOf } from '../../geo/cell-size.js';
import { centreOf, tidy } from '../../geo/frame.js';
import { RunIndex } from '../../geo/run-index.js';
import type { Figure, Frame, RasterReader } from '../../geo/types.js';
import { frameOf } from '../../geo/window.js';
import type { CellSize, Layer } from '../../grid/types.js';
import { barriersOf } from '../layers/barriers.js';
import { heightTilesOf } from '../layers/heights.js';
import {
  type FeatureLayer,
  namedReader,
  naming,
  type OnNote,
  onGridOf,
  type RasterLayer,
  type Resampling,
  sheetOf,
  tilesOf,
} from '../layers/layer.js';
import { overlaysOf, type Paving } from '../layers/overlays.js';
import { crossingsOf } from '../layers/tolls.js';
import { checkedCosts } from '../layers/values.js';
import { recoded } from '../recode.js';
import { passagesOf } from '../roads/passages.js';
import { hasFeatures, listOf, mapIsHeights, type RasterGridOptions, type RasterRules } from './options.js';
import { type Scales, scalesOf } from './scales.js';

/** Every reader is on the grid of `frame`. */
export interface Plan {
  frame: Frame;
  scales: Scales;
  cellSize: CellSize;
  /** Absent where the map is the heights. */
  friction: RasterReader | undefined;
  /** Whether it has been through a table of classes, and so is read into new memory. */
  isRecoded: boolean;
  /** What is left to fill of its nodata. */
  fill: number | undefined;
  overlayRasters: RasterReader[];
  /** The cells of the overlays' features. Each label is an index into `pavings`. */
  overlaid: RunIndex;
  pavings: Paving[];
  /** The cells of the barriers. */
  solid: RunIndex;
  /** Their true courses, in columns and rows. */
  barriers: Figure[];
  /** The roads that lie over those, with the same labels. */
  paved: RunIndex;
  tollRasters: RasterReader[];
  /** For each layer of features, their cells. Each label is an index into `tolls`. */
  crossings: { cells: RunIndex; tolls: number[] }[];
  heights: RasterReader | undefined;
  /** Whether any class is not walked, and so feels no slope. */
  hasModes: boolean;
  /** Told how many open cells have no height, if those are not the map's own. */
  onVoids: OnVoids | undefined;
  rules: RasterRules;
}

/** What a plan has made of its features. */
export type Features = Pick<Plan, 'overlaid' | 'pavings' | 'solid' | 'barriers' | 'paved' | 'crossings'>;

/** `features` are those of the same plan, if another thread has made it. */
export function planOf(given: RasterLayer, options: RasterGridOptions, features?: Features): Plan {
  const { classes, elevation, heightUnit, onNote } = options;
  const { moves, corners, diagonal, charge, wrap, slope, maxGrade, links } = options;
  const fill = options.fill === undefined ? undefined : checkCost('fill', options.fill);
  const asFriction = (tile: RasterReader): RasterReader => (classes ? tile : checkedCosts(tile, 'friction'));
  const classed = (reader: RasterReader, nodata?: number): RasterReader =>
    classes ? namedReader(recoded(reader, classes, nodata), classes.name) : reader;

  const own = mapIsHeights(options) ? heightTilesOf(given, undefined, heightUnit) : undefined;
  const map = classed(sheetOf(own?.tiles ?? tilesOf(given, asFriction), 'the map'), fill);
  const frame = frameOf(map);
  const rastersIn = (layers: RasterGridOptions['toll']): RasterLayer[] =>
    listOf(layers).filter((layer): layer is RasterLayer => !hasFeatures(layer));

  const other = elevation && naming(elevation.name, () => heightTilesOf(elevation, frame, heightUnit));
  const heights =
    elevation && other && onMap(frame, elevation, 'the heights', 'bilinear', () => other.tiles, onNote);
  const open = [...(classes?.values() ?? [])].filter((friction) => friction < Infinity);
  if (heights !== undefined && classes?.motorised?.length === open.length)
    onNote?.(`${classes.name ?? 'the classes'}: no class has the mode walking, so none feels the slope`);
  const scales = scalesOf(map, (own ?? other)?.metresPerHeight ?? 1, options);
  const cellSize = scaledSize(cellSizeOf(frame, options.lengths, scales.metric), scales.length);
  return {
    frame,
    scales,
    cellSize,
    friction: own === undefined ? map : undefined,
    isRecoded: classes !== undefined,
    fill: classes === undefined ? fill : undefined,
    overlayRasters: rastersIn(options.overlay).map((layer) =>
      classed(onMap(frame, layer, 'the overlay', 'nearest', () => tilesOf(layer, asFriction), onNote)),
    ),
    tollRasters: rastersIn(options.toll).map((layer) =>
      onMap(
        frame,
        layer,
        'the tolls',
        'nearest',
        () => tilesOf(layer, (tile) => checkedCosts(tile, 'toll')),
        onNote,
      ),
    ),
    heights: own === undefined ? heights : map,
    hasModes: classes?.motorised !== undefined,
    onVoids: elevation && onNote && voidsTeller(frame, elevation.name ?? 'the heights', onNote),
    rules: { moves, corners, diagonal, charge, wrap, slope, maxGrade, links },
    ...(features ?? featuresOf(frame, cellSize, options)),
  };
}

/** A layer on the map's grid. `what` stands for its name in a note, if it has none. */
function onMap(
  frame: Frame,
  { name }: RasterLayer,
  what: string,
  method: Resampling,
  tiles: () => RasterReader[],
  onNote: OnNote | undefined,
): RasterReader {
  const note = (line: string): void => onNote?.(`${name ?? what}: ${line}`);
  return namedReader(
    naming(name, () => onGridOf(frame, tiles(), method, note)),
    name,
  );
}

/** `isAll` is false where only a part of the map was read. */
type OnVoids = (cells: number, isAll: boolean) => void;

function voidsTeller({ width, height }: Frame, name: string, onNote: OnNote): OnVoids {
  return (cells, isAll) => {
    const percent = Number(((100 * cells) / (width * height)).toPrecision(2));
    onNote(
      `${name}: no height for ${isAll ? '' : 'at least '}${cells} of the map's ${width * height} cells (${percent}%), which are solid for want of it`,
    );
  };
}

function featuresOf(frame: Frame, cellSize: CellSize, options: RasterGridOptions): Features {
  const { classes, buffer, onNote } = options;
  const overlays = overlaysOf(
    frame,
    listOf(options.overlay).filter(hasFeatures),
    classes,
    listOf(options.barrier).length > 0,
    onNote,
  );
  const barriers = barriersOf(frame, listOf(options.barrier), cellSize, buffer);
  const [solid, paved] = [new RunIndex(frame.width), new RunIndex(frame.width)];
  solid.addRegion(barriers.solid, 0);
  if (overlays.roads !== undefined && overlays.roads.length > 0) {
    const passages = passagesOf(frame, barriers, overlays.roads);
    for (const { x, y } of passages.closed) solid.add(y, x, x + 1, 0);
    for (const { x, y, label } of passages.paved) paved.add(y, x, x + 1, label);
    const { crowded } = passages;
    if (crowded.length > 0) {
      onNote?.(
        `in ${count(crowded.length, 'cell')}, as at ${centreOf(frame, crowded[0]).map(tidy)}, there is no room ` +
          'for a barrier between the roads on its two sides, so ways can cross it there; a map with smaller cells has room',
      );
    }
  }
  const crossings = listOf(options.toll)
    .filter(hasFeatures)
    .map((layer) => naming(layer.name, () => indexedCrossings(frame, layer)));
  return {
    overlaid: overlays.cells,
    pavings: overlays.pavings,
    solid,
    barriers: barriers.figures,
    paved,
    crossings,
  };
}

function indexedCrossings(frame: Frame, layer: FeatureLayer): Plan['crossings'][number] {
  if (layer.field === undefined) throw new InputError('features with tolls need the field that holds them');
  const crossings = crossingsOf(frame, layer).filter(({ toll }) => toll > 0);
  const cells = new RunIndex(frame.width);
  for (const [label, { region }] of crossings.entries()) cells.addRegion(region, label);
  return { cells, tolls: crossings.map(({ toll }) => toll) };
}

function scaledSize(size: CellSize, factor: number): CellSize {
  const scaled = (sides: Layer): Layer =>
    typeof sides === 'number' ? sides * factor : Array.from(sides, (side) => side * factor);
  return typeof size === 'number' ? size * factor : { x: scaled(size.x), y: scaled(size.y) };
}
