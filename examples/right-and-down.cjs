// A wrong solution of Algospot, to try `breachway check` on.
const [, , ...rows] = require('node:fs').readFileSync(0, 'utf8').trim().split(/\s+/);

let above = [0];
for (const row of rows) {
  const walls = [];
  for (let x = 0; x < row.length; x++) {
    walls[x] = Number(row[x]) + Math.min(above[x] ?? Infinity, walls[x - 1] ?? Infinity);
  }
  above = walls;
}
console.log(above.at(-1));
