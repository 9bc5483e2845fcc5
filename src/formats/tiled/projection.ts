import { checkChoice, show } from '../../base/checks.js';
import type { Point, Stagger } from '../../grid/types.js';
import type { Fields } from './fields.js';
import { hexagons } from './hexagons.js';
import type { Lattice } from './lattice.js';
import { SQUARES } from './squares.js';

/** How the tiles lie on the screen. */
interface Axes {
  /** The size of the box round one tile. */
  tile: Point;
  /** One tile across and one tile down. */
  across: Point;
  down: Point;
  /** Where the point 0,0 in tiles is. */
  corner: Point;
  lattice: Lattice;
  stagger?: Stagger;
}

/**
 * The three spaces of a map. Tiles are the grid. Objects are placed in pixels along the grid's axes.
 * Layer offsets, rotations and tile images are on the screen, where those axes may be slanted.
 */
export class Projection {
  readonly isometric: boolean;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly lattice: Lattice;
  /** Undefined unless the map is hexagonal. */
  readonly stagger: Stagger | undefined;
  private readonly axes: Axes;

  /** Refuses a map whose tiles are neither a square grid nor hexagons. */
  constructor(map: Fields) {
    const orientation = map.text('orientation') || 'orthogonal';
    if (!['orthogonal', 'isometric', 'oblique', 'hexagonal'].includes(orientation)) {
      throw map.error(
        `its orientation is ${show(orientation)}; only orthogonal, isometric, oblique and hexagonal maps are read`,
      );
    }
    this.axes = orientation === 'hexagonal' ? hexagonAxes(map) : squareAxes(map, orientation);
    this.isometric = orientation === 'isometric';
    this.tileWidth = this.axes.tile.x;
    this.tileHeight = this.axes.tile.y;
    this.lattice = this.axes.lattice;
    this.stagger = this.axes.stagger;
  }

  pixelsToScreen(pixels: Point): Point {
    if (this.stagger !== undefined) return pixels;
    // An isometric map counts one tile height of pixels to a tile along both axes.
    const x = pixels.x / (this.isometric ? this.tileHeight : this.tileWidth);
    return this.tilesToScreen({ x, y: pixels.y / this.tileHeight });
  }

  /** An image stands upright on an isometric map, and lies on the ground on any other. */
  imageToScreen(pixels: Point): Point {
    return this.isometric ? pixels : this.pixelsToScreen(pixels);
  }

  tilesToScreen({ x, y }: Point): Point {
    const { across, down, corner } = this.axes;
    return { x: corner.x + x * across.x + y * down.x, y: corner.y + x * across.y + y * down.y };
  }

  screenToTiles(point: Point): Point {
    const { across, down, corner } = this.axes;
    const [x, y] = [point.x - corner.x, point.y - corner.y];
    const area = across.x * down.y - across.y * down.x;
    // Rounding must not push a point on the edge of a tile into the tile before.
    const snap = (tiles: number): number => Math.round(tiles * 2 ** 20) / 2 ** 20;
    return { x: snap((x * down.y - y * down.x) / area), y: snap((y * across.x - x * across.y) / area) };
  }

  /** The whole columns and rows by which an offset on the screen moves each of the lattice's kinds of tile. */
  nearestMoves(offset: Point): Point[] {
    const { lattice } = this;
    const start = lattice.centreOf(lattice.kinds[0]);
    const onScreen = this.tilesToScreen(start);
    const end = this.screenToTiles({ x: onScreen.x + offset.x, y: onScreen.y + offset.y });
    // An offset of just half a tile, either way, is there for the look of it.
    const short = (from: number, to: number): number => to - Math.sign(to - from) * 2 ** -24;
    const landing = lattice.centreOf(lattice.tileAt({ x: short(start.x, end.x), y: short(start.y, end.y) }));
    return lattice.kinds.map((kind) => {
      const { x, y } = lattice.centreOf(kind);
      const tile = lattice.tileAt({ x: x + landing.x - start.x, y: y + landing.y - start.y });
      return { x: tile.x - kind.x, y: tile.y - kind.y };
    });
  }
}

function squareAxes(map: Fields, orientation: string): Axes {
  const [x, y] = [map.size('tilewidth'), map.size('tileheight')];
  const shared = { tile: { x, y }, corner: { x: 0, y: 0 }, lattice: SQUARES };
  if (orientation === 'isometric')
    return { ...shared, across: { x: x / 2, y: y / 2 }, down: { x: -x / 2, y: y / 2 } };
  const skew = (name: string): number => (orientation === 'oblique' ? map.number(name, 0) : 0);
  if (skew('skewx') * skew('skewy') === x * y) throw map.error('its skew leaves the tiles no area');
  return { ...shared, across: { x, y: skew('skewy') }, down: { x: skew('skewx'), y } };
}

function hexagonAxes(map: Fields): Axes {
  const rows = checkChoice("the map's staggeraxis", map.text('staggeraxis') || 'y', ['x', 'y']) === 'y';
  const index = checkChoice<'odd' | 'even'>("the map's staggerindex", map.text('staggerindex') || 'odd', [
    'odd',
    'even',
  ]);
  const [width, height] = [map.size('tilewidth'), map.size('tileheight')];
  const side = map.whole('hexsidelength', 0);
  // Tiled lays hexagons out in whole pixels, so it rounds each half down.
  const along = 2 * Math.floor((rows ? width : height) / 2);
  const tip = Math.trunc(((rows ? height : width) - side) / 2);
  const between = tip + side;
  if (along < 1 || between < 1) {
    throw map.error(`tiles of ${width} x ${height} with a hexsidelength of ${side} have no area`);
  }
  const oriented = (x: number, y: number): Point => (rows ? { x, y } : { x: y, y: x });
  const pitch = oriented(along, between);
  const stagger: Stagger = `${index}-${rows ? 'r' : 'q'}`;
  return {
    tile: oriented(along, between + tip),
    across: { x: pitch.x, y: 0 },
    down: { x: 0, y: pitch.y },
    corner: oriented(0, tip / 2),
    lattice: hexagons(stagger, between / along),
    stagger,
  };
}
