import { boundingExtent, containsExtent } from 'ol/extent.js';
import Polygon from 'ol/geom/Polygon.js';

/** Positions around an outline or a hole. */
export type Ring = number[][];

/**
 * The same polygons, with each hole in the smallest outline around it. A shapefile does not say which that is.
 * Its parser goes by bounding boxes alone, which is wrong where one outline curls round another.
 */
export function reassignHoles(polygons: Ring[][]): Ring[][] {
  const outlines = polygons.map(([ring]) => {
    const shape = new Polygon([ring]);
    return { shape, box: shape.getExtent(), area: Math.abs(shape.getArea()), rings: [ring] };
  });
  const smallestFirst = outlines.toSorted((first, second) => first.area - second.area);
  for (const [index, [, ...holes]] of polygons.entries()) {
    for (const hole of holes) {
      const box = boundingExtent(hole);
      const near = smallestFirst.filter((outline) => containsExtent(outline.box, box));
      // The last needs no test, which spares a long coast from being walked for each of its lakes.
      const owner = near.slice(0, -1).find(({ shape }) => surrounds(shape, hole)) ?? near.at(-1);
      (owner ?? outlines[index]).rings.push(hole);
    }
  }
  return outlines.map(({ rings }) => rings);
}

/** Rings do not cross, but may touch at a point. So the middles of three edges vote. */
function surrounds(outline: Polygon, hole: Ring): boolean {
  const middles = hole.slice(1, 4).map(([x, y], edge) => [(x + hole[edge][0]) / 2, (y + hole[edge][1]) / 2]);
  return middles.filter((middle) => outline.intersectsCoordinate(middle)).length >= 2;
}
