import { errorIn, keyOf, type Row } from '../csv/table.js';
import { quote } from '../lines.js';

/** The columns of a CSV that hold its geometry: x and then y, or one of WKT. */
export interface GeometryColumns {
  kind: 'degrees' | 'map' | 'wkt';
  columns: number[];
}

/** For each way to give a geometry, the names of its columns as `keyOf` spells them. */
const SPELLINGS: { kind: GeometryColumns['kind']; names: RegExp[] }[] = [
  { kind: 'degrees', names: [/^(lon|long|lng|(decimal)?longitude)$/, /^(lat|(decimal)?latitude)$/] },
  { kind: 'map', names: [/^(x|pointx|xcoord(inate)?)$/, /^(y|pointy|ycoord(inate)?)$/] },
  { kind: 'map', names: [/^eastings?$/, /^northings?$/] },
  { kind: 'wkt', names: [/^(e?wkt|wktgeom|geometry|geom|thegeom|wkbgeometry|stastext|stasewkt)$/] },
];

/** Whether a row names all the columns of some geometry. */
export function namesGeometry(cells: string[]): boolean {
  return candidatesIn(cells).length > 0;
}

/** The geometry that a header names. Throws if it names more than one. */
export function geometryColumns(header: Row): GeometryColumns {
  const candidates = candidatesIn(header.cells);
  const [{ kind, names, columns }] = candidates;
  if (candidates.length === 1 && columns.length === names.length) return { kind, columns };
  const named = candidates.flatMap((candidate) => candidate.columns.map((at) => quote(header.cells[at])));
  throw errorIn(
    header,
    `the columns ${named.join(', ')} give more than one position; rename or remove those that are not to be used`,
  );
}

function candidatesIn(cells: string[]): (GeometryColumns & { names: RegExp[] })[] {
  const keys = cells.map(keyOf);
  return SPELLINGS.flatMap(({ kind, names }) => {
    const matches = names.map((name) => [...keys.keys()].filter((column) => name.test(keys[column])));
    return matches.every((columns) => columns.length > 0) ? [{ kind, names, columns: matches.flat() }] : [];
  });
}
