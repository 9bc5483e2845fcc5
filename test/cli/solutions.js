// Solutions as learners write them, sharing no code with Breachway. Each takes an input and gives its output.

const STEPS = { right: [1, 0], down: [0, 1], left: [-1, 0], up: [0, -1] };
const FAR = 1e9;

/** The doors on the way to each cell from the nearest of `starts`, each `[x, y, doors]`. */
function search(rows, starts, { steps = Object.values(STEPS), once = false, far = FAR }) {
  const doors = rows.map((row) => new Array(row.length).fill(FAR));
  for (const [x, y, paid] of starts) doors[y][x] = paid;
  const queue = [...starts];
  for (const [x, y] of queue) {
    for (const [across, down] of steps) {
      const symbol = rows[y + down]?.[x + across] ?? '*';
      if (symbol === '*') continue;
      const paid = doors[y][x] + Number('#1'.includes(symbol));
      const known = doors[y + down][x + across];
      if (paid >= known || (once && known < FAR)) continue;
      doors[y + down][x + across] = paid;
      queue.push([x + across, y + down]);
    }
  }
  return doors.map((row) => row.map((paid) => (paid === FAR ? far : paid)));
}

export function algospot(input, { moves, swap, spoil = (answer) => answer, ...options } = {}) {
  const [first, second, ...words] = input.trim().split(/\s+/);
  const width = Number(swap ? second : first);
  const rows = words.join('').match(new RegExp(`.{${width}}`, 'g'));
  const steps = moves?.map((move) => STEPS[move] ?? move);
  return `${spoil(search(rows, [[0, 0, 0]], { ...options, steps }).at(-1)[width - 1], rows)}\n`;
}

export function jailbreak(input, { swap, stale, spoil = (answer) => answer, ...options } = {}) {
  const words = input.trim().split(/\s+/);
  const answers = [];
  for (let cases = Number(words.shift()); cases > 0; cases--) {
    const sides = words.splice(0, 2).map(Number);
    const rows = words.splice(0, sides[swap ? 1 : 0]);
    answers.push(Math.min(spoil(escapeFrom(rows, options), rows), ...(stale ? answers : [])));
  }
  return `${answers.join('\n')}\n`;
}

function escapeFrom(given, { ring = true, apart = false, refund = 2, ...options }) {
  const edge = '.'.repeat(given[0].length + 2);
  const rows = ring ? [edge, ...given.map((row) => `.${row}.`), edge] : given;
  const isDoor = (x, y) => Number(rows[y][x] === '#');
  const cells = rows
    .flatMap((row, y) => [...row].map((_, x) => [x, y, isDoor(x, y)]))
    .filter(([x, y]) => rows[y][x] !== '*');
  const border = cells.filter(([x, y]) => x % (rows[0].length - 1) === 0 || y % (rows.length - 1) === 0);
  const [first, second] = cells.filter(([x, y]) => rows[y][x] === '$');
  const fields = [[first], [second], border].map((starts) => search(rows, starts, options));
  if (apart) return fields[0][0][0] + fields[1][0][0];
  const sums = cells.map(([x, y, door]) => fields.reduce((sum, doors) => sum + doors[y][x], -refund * door));
  return sums.reduce((least, sum) => Math.min(least, sum));
}
