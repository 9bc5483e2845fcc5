import type { Setup } from '../model/setup.js';
import { MUD } from '../model/terrain.js';
import { generate } from './generate.js';
import { importMap } from './import.js';

export const MUD_LEGEND: string = `{ "~": { "friction": ${MUD} } }`;

const drawn = (text: string): Setup => importMap({ text, legend: MUD_LEGEND }).setup;

/** The best meeting cell is a door, and the shorter ways from A to B have more doors. */
const PRISON = `
*****************************
*.....*...*...*...*...*.....*
*.$...#...#...#...#...#.....*
*.....*...*...*...*...*...$.*
*.....**.*****#*****.**.....*
***#***...#.......#...*.....*
*.....*...*.......*...***#***
****..*****************.....*
#.##..*.....*****.....*.....*
****..*.***.*****.***.*.....*
*.....*.*.....#.....*.*..****
*.......*...**.**...*....##.#
***#*****#****#****#***#*****
*.....*.....*...*.....*.....*
*.....#.....#...#.....#.....*
*.....*.....*...*.....*.....*
**************#**************`;

const BOMBS = `
...#.......#.......#.......
...#.......#.......#.......
...#...#...#...#...#...#...
...#...#...#...#.......#...
...#...#...#...#.......#...
...#...#.......#...#...#...
...#...#.......#...#...#...
.S.#...#...#...#...#...#.E.
...#...#...#...#...#...#...
...#...#...#...#...#...#...
...#...#...#...#...#.......
...#...#...#.......#.......
...#...#...#.......#...#...
.......#...#...#...#...#...
.......#...#...#...#...#...`;

const MARSH = `
.......~~~~......**.........
.S....~~~~~~.....**...~~~...
.....~~~~~~~~.........~~~~..
....~~~~~~~~~~.......~~~~~..
..***~~~~~~~~~...~~~..~~~...
..***.~~~~~~~...~~~~~.......
.......~~~~....~~~~~~~......
.~~...........~~~~~~~~~.....
~~~~.....**...~~~~~~~~~.....
~~~~~....**....~~~~~***#****
~~~~~~..........~~~.*.......
.~~~~~~~~...........#.......
..~~~~~~~~~....~~...*...**..
....~~~~~~~...~~~~..*...**..
.......~~.....~~~~..*.....E.
...............~~...*.......`;

export const jailbreak = (): Setup => drawn(PRISON);

export interface Example {
  title: string;
  about: string;
  /** A sample of it is enough for a `thumbnail`. */
  make(thumbnail: boolean): Setup;
}

export const EXAMPLES: readonly Example[] = [
  { title: 'Jailbreak', about: 'Free both prisoners. An opened door serves them both.', make: jailbreak },
  {
    title: 'Algospot',
    about: 'Break the fewest walls from corner to corner.',
    make: () => generate({ family: 'noise50', side: 24, seed: 3, places: 2 }),
  },
  {
    title: 'Three bombs',
    about: 'Each wall you may break shortens the walk.',
    make: () => ({ ...drawn(BOMBS), mode: 'budget', budget: 3 }),
  },
  {
    title: 'Marsh',
    about: 'Mud, diagonal steps and a price on walking.',
    make: () => ({ ...drawn(MARSH), friction: 1, moves: 8, lesson: 'heap' }),
  },
  {
    title: 'Eight camps',
    about: 'Dig the least rock that joins them all.',
    make: () => generate({ family: 'cave', side: 44, seed: 4, places: 8 }),
  },
  {
    title: 'A million cells',
    about: '1000 × 1000, and it still follows your brush.',
    make: (thumbnail) => generate({ family: 'cave', side: thumbnail ? 200 : 1000, seed: 1, places: 2 }),
  },
];
