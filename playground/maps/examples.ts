import type { Setup } from '../model/setup.js';
import { PLAIN, painted } from '../model/terrain.js';
import { generate } from './generate.js';
import { readText } from './import.js';

const drawn = (text: string): Setup => readText({ text }).setup;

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

const VALLEY = `breachway map 1
moves: 6
friction: 1
legend: ~=friction:4
playground: lesson=heap
map:
....**.....~~.......
.S..***....~~..***..
.....**...~~~...**..
.....**...~~....*...
..*...*...##........
.***......~~...~~...
..**..**..~~..~~~~..
......***.~~~..~~.**
.~~....**..~~.....*.
~~~~....*..~~..**.#.
.~~~.......##..**.*.
..~...**...~~...***.
......***...~~..*..E
.......*....~~..*...`;

const MEADOW = `breachway map 1
moves: 16
friction: 1
legend: ~=friction:4
playground: lesson=heap
map:
...........................
.S.........**..............
...........***.....~~~.....
............**....~~~~~....
...................~~~.....
....~~.....................
...~~~~....................
...~~~~~.......**..........
....~~~.......****.........
..............****.........
...............**..........
.......**..................
......****..........**.....
.......**...........***..E.
...........................`;

const FLOORS = `breachway map 1
friction: 1
link: 9,1 <-> 15,1 cost 3
link: 1,11 <-> 15,11 cost 3
link: 23,1 -> 11,9 cost 1
link: 18,9 <-> 19,9 cost inf
link: 18,10 <-> 19,10 cost inf
link: 18,11 <-> 19,11 cost inf
playground: lesson=heap
map:
***************************
*.....*.....***.....*.....*
*.S...#.....***.....#.....*
*.....*.....***.....*.....*
*.....*.....***.....*.....*
***************************
*.....*.....***...........*
*.....*.....***...........*
*.....*.....***...........*
*.....#.....***...........*
*.....*.....***.......E...*
*.....*.....***...........*
***************************`;

/** The rocks do most of the work, so the fewest walls stand far from the places. */
const BASE = `breachway map 2
question: seal
inside: A B C
map:
...........................
.....*****....******.......
...*********..********.....
..****..............****...
..***...........*.....**...
.......A.......***.........
...............**..B.......
..**.......................
..***......**.........***..
...**.....****.......****..
...***.....**..C....****...
....***............***.....
.....******...*******......
.......****...*****........
...........................`;

export const jailbreak = (): Setup => drawn(PRISON);

/** In the contest, both corners are empty. */
function algospot(): Setup {
  const setup = generate({ family: 'noise50', side: 24, seed: 3, places: 2 });
  return { ...setup, terrain: painted(setup.terrain, setup.places, { toll: 0, friction: PLAIN }) };
}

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
    make: algospot,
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
  { title: 'Hexagons', about: 'Six neighbours, and every step the same length.', make: () => drawn(VALLEY) },
  {
    title: 'Sixteen moves',
    about: "A knight's steps bring the walk near a straight line.",
    make: () => drawn(MEADOW),
  },
  {
    title: 'Two floors',
    about: 'Links make stairs, a one-way chute and thin walls.',
    make: () => drawn(FLOORS),
  },
  { title: 'Seal the base', about: 'The fewest walls that keep the outside out.', make: () => drawn(BASE) },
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
