// Generates a cave, and digs the fewest cells that join all its chambers.
//   node examples/dig-cave.js [FILE]
// With FILE it also saves the cave as a text map, with a $ in each chamber.
import { writeFileSync } from 'node:fs';
import { connect, field, Grid } from 'breachway';

const [width, height] = [96, 48];
const points = Array.from({ length: width * height }, (_, index) => ({
  x: index % width,
  y: Math.floor(index / width),
}));

let seed = 7;
function random() {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
}

// Start from noise. Then, four times, each cell takes the majority of its 3 x 3 block.
let rock = points.map(() => +(random() < 0.55));
const rockAt = (x, y) => (x < 0 || y < 0 || x >= width || y >= height ? 1 : rock[y * width + x]);
const block = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy]));
for (let round = 0; round < 4; round++) {
  rock = points.map(({ x, y }) => +(block.filter(([dx, dy]) => rockAt(x + dx, y + dy)).length > 4));
}
const grid = new Grid({ width, height, toll: rock });

// Floor is free, so one point stands for its whole chamber.
const chambers = [];
let floor = points.filter(({ x, y }) => !rockAt(x, y));
while (floor.length > 0) {
  const reach = field(grid, floor[0], { maxCost: 0 });
  const cells = floor.filter((point) => reach.at(point) === 0);
  chambers.push(cells[cells.length >> 1]);
  floor = floor.filter((point) => reach.at(point) > 0);
}

const { opened, optimal } = connect(grid, chambers);
console.log(`${chambers.length} chambers, ${opened.length} cells to dig${optimal ? ', proven fewest' : ''}`);

if (process.argv[2]) {
  const symbols = points.map((point, index) => (chambers.includes(point) ? '$' : '.#'[rock[index]]));
  const rows = Array.from({ length: height }, (_, y) => symbols.slice(y * width, (y + 1) * width).join(''));
  writeFileSync(process.argv[2], `${rows.join('\n')}\n`);
}
