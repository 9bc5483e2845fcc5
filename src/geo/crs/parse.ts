import { InputError, type Setting, show } from '../../base/checks.js';
import type { Crs } from '../types.js';
import { metresIn, metresPerHeightOf } from './database.js';
import { projectionOf } from './projection.js';
import { crsOfWkt } from './read-wkt.js';
import { crsOfCode, crsOfProj, notDegrees, PLANE, withHeights } from './systems.js';

/** `EPSG:4326` and the URNs and URLs for it. Of a compound URN, this is the first part. */
const CODE =
  /^(?:urn:(?:x-)?ogc:def:crs(?:,crs)?:|https?:\/\/\S+?\/)?(epsg|esri|ignf|ogc)(?:[:/][\d.]*)?[:/]([\w.]+)(?:[,+]\S+)?$/i;
const LONGITUDE_LATITUDE = /^(wgs ?84|(\S+[:/])?crs:?84h?)$/i;
const WKT = /^[A-Z_]+\s*\[/i;
const ARC_INFO = /^projection\s+(\S+)/i;

/** The unit of a vertical part in WKT, and its name in ArcInfo's keywords or a PROJ string, with EPSG's code for each. */
const VERTICAL_WKT = /UNIT\s*\[\s*"[^"]*"\s*,\s*(\d*\.?\d+)/i;
const VERTICAL_NAME = /(?:^zunits[ \t]+|\+vunits=)(meters|feet|m|ft|us-ft)\b/im;
const UNIT_CODES: Record<string, number> = { meters: 9001, m: 9001, feet: 9002, ft: 9002, 'us-ft': 9003 };

/** The system that the caller names, else the file's own, else that of its `.prj`. */
export function chooseCrs(
  { crs, prj }: { crs?: string; prj?: string },
  own: () => Crs | null = () => null,
): Crs | null {
  if (crs === undefined) return own() ?? (prj?.trim() ? parseCrs(prj, 'the .prj') : null);
  const parsed = parseCrs(crs, { option: 'crs' });
  if (parsed.kind === 'plane' || parsed.definition !== undefined || parsed.prj !== undefined) return parsed;
  throw new InputError([
    { option: 'crs' },
    ` ${parsed.name} is not a code that we know: give its PROJ string, WKT or .prj`,
  ]);
}

/** Reads any usual spelling of a coordinate system. Errors call the text `what`. */
export function parseCrs(given: string, what: string | Setting): Crs {
  const text = String(given).trim();
  return withHeights(horizontalCrsOf(text, what), metresPerHeightIn(text));
}

function metresPerHeightIn(text: string): number | undefined {
  const metres = VERTICAL_WKT.exec(text.slice(text.search(/\bVERT(_?CS|CRS)\s*\[|$/i)))?.[1];
  if (metres !== undefined) return Number(metres);
  const named = VERTICAL_NAME.exec(text)?.[1].toLowerCase();
  if (named !== undefined) return metresIn(UNIT_CODES[named]);
  return CODE.test(text) ? metresPerHeightOf(/[,+](?:\D*:)?(\d+)$/.exec(text)?.[1]) : undefined;
}

function horizontalCrsOf(text: string, what: string | Setting): Crs {
  if (/^none$/i.test(text)) return PLANE;
  if (LONGITUDE_LATITUDE.test(text)) return crsOfCode(4326);
  if (/^\d+$/.test(text)) return crsOfCode(text);
  const [, authority, code] = CODE.exec(text.toUpperCase()) ?? [];
  if (code !== undefined) return crsOfCode(code, authority);
  if (WKT.test(text)) return crsOfWkt(text);
  if (ARC_INFO.test(text)) return crsOfArcInfo(text);
  if (text.startsWith('+') && projectionOf(text) !== null) return crsOfProj(text);
  throw new InputError([
    what,
    ` must be an EPSG code, a PROJ string that proj4 supports, WKT or "none", got ${show(text.slice(0, 80))}`,
  ]);
}

/** The keyword lines that ArcInfo writes beside an ASCII grid. */
function crsOfArcInfo(prj: string): Crs {
  const word = (key: string): string =>
    new RegExp(`^\\s*${key}\\s+(\\S+)`, 'im').exec(prj)?.[1].toUpperCase() ?? '';
  const [projection, datum, units, zone] = ['projection', 'datum', 'units', 'zone'].map(word);
  const name = [projection, zone, datum].filter(Boolean).join(' ');
  const kind = projection === 'GEOGRAPHIC' ? 'degrees' : 'projected';
  if (kind === 'degrees' && units !== 'DD' && units !== '') throw notDegrees(name);
  const south = zone.startsWith('-') || Number(word('yshift')) === 1e7 ? ' +south' : '';
  const utm =
    projection === 'UTM' && units === 'METERS' && `+proj=utm +zone=${Math.abs(Number(zone))}${south}`;
  const method = kind === 'degrees' ? '+proj=longlat' : utm;
  const known = method && /^(WGS84|NAD83|NAD27)$/.test(datum);
  return { ...(known && crsOfProj(`${method} +datum=${datum}`)), name, kind, prj };
}
