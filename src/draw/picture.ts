import { type Figure, rectangle } from './figures.js';
import { groundOf } from './ground.js';
import { Layout } from './layout.js';
import { legendOf } from './legend.js';
import type { Lettering } from './lettering.js';
import { linkMarks } from './link-marks.js';
import { COLOURS } from './palette.js';
import { pathMarks } from './path-marks.js';
import { placeMarks } from './place-marks.js';
import { Room } from './room.js';
import type { Scene } from './scene.js';
import { terrainOf } from './terrain.js';
import { Tiling } from './tiling.js';

/** Figures to draw in order. */
export interface Picture {
  width: number;
  height: number;
  figures: Figure[];
}

/** Lays out a scene for a kind of picture that shows up to `mostTiles` cells a side and writes by `spell`. */
export function pictureOf(scene: Scene, mostTiles: number, spell: Lettering): Picture {
  const layout = new Layout(scene, mostTiles);
  const tiling = new Tiling(layout, mostTiles);
  const terrain = terrainOf(scene, tiling);
  const { width, height, figures: legend } = legendOf(scene, terrain, layout, spell);
  // Pins have first claim on the room, then the letters of links, and names last.
  const room = new Room(layout);
  const places = placeMarks(scene, layout, room, spell);
  const links = linkMarks(scene, layout, room);
  const paths = pathMarks(scene, layout, room);
  const figures = [
    rectangle({ left: 0, top: 0, width, height }, COLOURS.paper),
    ...groundOf(scene, tiling, terrain),
    ...places.under,
    ...paths,
    ...links,
    ...places.over,
    ...places.labels(),
    ...legend,
  ];
  return { width, height, figures };
}
