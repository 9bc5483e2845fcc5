// node test/vector/mutate.js READER ROUNDS: damages files at random, from a fixed seed, and reads each.
// It ends at the first error that is not an InputError, and otherwise prints its counts as JSON.
import { readFileSync } from 'node:fs';
import { readClasses, readCsv, readGeoPackage, readShapefile, readZippedShapefile } from 'breachway/vector';
import { zipSync } from 'fflate';
import { anyOf, damageBytes, damageText, runRounds } from '../support/damage.js';

const fixture = (name) => readFileSync(new URL(`../fixtures/vector/${name}`, import.meta.url));

const SHAPES = ['sites', 'tracks-z', 'tracks-m', 'lakes'].map((name) => fixture(`${name}.shp`));
const DBF = fixture('sites.dbf');
const ZIP = zipSync(
  { 'a.shp': SHAPES[0], 'a.dbf': DBF, 'a.cpg': fixture('sites.cpg') },
  { mtime: '2020-06-15T12:00' },
);
const GEOPACKAGE = fixture('layers.gpkg');
const TABLES = [
  'sep=;\nid;lon;lat\n"a;\nb";-1,5;53,25\nc;;\n',
  'id,wkt\na,"MULTIPOLYGON (((0 0,0 9,9 9,0 0)))"\nb,"GEOMETRYCOLLECTION (POINT Z (1 2 3))"\n',
];
const CLASSES = [
  'label,value,friction\n"wood",1,2.5\nlake,2,solid\n',
  'class;speed;mode\n1;2,5;WALKING\nRoad;0;\n',
];

const damaged = (text) => String(anyOf([damageBytes, damageText])(text));

await runRounds({
  csv: () => readCsv(damaged(anyOf(TABLES))),
  classes: () => readClasses(damaged(anyOf(CLASSES))),
  shp: () => readShapefile(damageBytes(anyOf(SHAPES))),
  dbf: () => readShapefile(SHAPES[0], { dbf: damageBytes(DBF), cpg: '1252' }),
  zip: () => readZippedShapefile(damageBytes(ZIP)),
  geopackage: () => readGeoPackage(damageBytes(GEOPACKAGE), { layer: anyOf(['tracks', 'lakes', 'mixed']) }),
});
