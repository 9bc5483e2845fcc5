/** Help text that shows whole commands, each under what it does. */
export function examples(...pairs: (readonly [purpose: string, command: string])[]): string {
  return `\nExamples:\n${pairs.map(([purpose, command]) => `  # ${purpose}\n  breachway ${command}`).join('\n')}`;
}

export const PROGRAM_HELP: string = `${examples(
  ['The fewest doors that free both prisoners, drawn', 'judge jailbreak examples/jailbreak.txt --show'],
  ['An input on which your own solution fails', 'check jailbreak -- ./a.out'],
  ['The fewest walls to break between two markers', 'route examples/vault.txt --from S --to E'],
  [
    'The least cost to each cell of a raster',
    'field examples/valley.tif --from examples/valley-sites.gpkg --out cost.tif',
  ],
  ['The options of one command', 'route --help'],
)}

Exit codes: 0 answered, 1 no way through or a failed check, 2 bad input.`;

export const MAP_HELP = `
A place is x,y (column and row, from 0 at the top left), a marker such as S or
'$', the name of an object in a Tiled map, or outside. On a raster, it is x,y in
map coordinates, outside, a raster of patch ids, or a GeoJSON, CSV, shapefile
or GeoPackage. FILE#FIELD=VALUE takes only those features.

A raster's values are costs per map unit (per metre, if it is in degrees), and
nodata is solid. It has 8 moves and --corners cut. Other layers may be in any
system and cell size, and a quoted pattern such as 'dem/*.tif' is a mosaic.

In a text map, . is floor, # a door or breakable wall (toll 1), * solid, 0 to 9
that toll, and A to Z, $ and @ floor with a marker. --legend changes or adds
symbols: '#=solid,+=1,~=friction:5,%=toll:2+friction:3,G=marker'. A map
with a header, as the playground exports, brings its own rules and places.`;
