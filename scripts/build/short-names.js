// A user's minifier cannot shorten the names of properties, so the build does, for those of the core that users do not know.
// Names that can never be on one object share a letter, which gzips far better than a pair of letters each.
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { transform, transformSync } from 'esbuild';
import { companiesIn } from './companies.js';

export const CORE = /^(base|grid|steps|search|walk|queries|connect)[\\/]/;

const words = (text) => text.split(/\s+/);

// What code outside the core reads of it. test/package/short-names.test.ts has the compiler show that none is missing.
/** No library, file format or user has these, so they are shortened everywhere. */
const OURS =
  words(`across areNeighbours cell cellAt cellRound census codes directions directionsAt down ground hasLinks
  holds isOpen items leastFriction linkCost makeSet neighbour page pageLength pageWidth rewrite rootOf rules
  runFrom shape skipAcross staggersColumns staggersRows unite way wrapsX wrapsY`);
/** And these nowhere. */
const COMMON = words('limit open point row write');

const LETTERS = [...'etnrisoalcuhdfmpgwbvkjqETNRISOALCUHDFMPGWBVKJQ'];
const SHORT = [...LETTERS, ...LETTERS.flatMap((first) => LETTERS.map((second) => first + second))];

/** A name that shares its letters with no other gets a single one if it is used this often. */
const OFTEN = 30;

/** The names that only these use get what letters are left. */
const SELDOM_BUNDLED = /^connect|^queries.\w[\w-]*[\\/]|landmarks|repair/;

const matchesIn = (texts, pattern) =>
  texts.flatMap((text) => Array.from(text.matchAll(pattern), (match) => match[1] ?? match[2]));
const wordsIn = (texts) => matchesIn(texts, /(\w+)/g);

/** Each file of the core: its source with no comments, its JavaScript, and the names of the properties in that. */
function coreFiles() {
  const paths = readdirSync('src', { recursive: true }).filter(
    (path) => CORE.test(path) && path.endsWith('.ts'),
  );
  return paths.sort().map((path) => {
    // Less the kernels' text.
    const text = readFileSync(resolve('src', path), 'utf8').replace(/"\S{1000,}"/g, '0');
    const { mangleCache } = transformSync(text, { loader: 'ts', mangleProps: /./, mangleCache: {} });
    const { code } = transformSync(text, { loader: 'ts', minifyWhitespace: true });
    return {
      path,
      source: text.replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, ''),
      code,
      properties: Object.keys(mangleCache),
    };
  });
}

function builtInNames() {
  const owners = [
    Object,
    Array,
    Map,
    Set,
    WeakSet,
    String,
    Number,
    Math,
    JSON,
    Error,
    Function,
    Symbol,
    WeakRef,
    ArrayBuffer,
    Int8Array,
  ];
  const typedArray = Object.getPrototypeOf(Int8Array);
  const inWebAssembly = [WebAssembly, WebAssembly.Memory, WebAssembly.Instance, WebAssembly.Global];
  return [...owners, typedArray, ...inWebAssembly]
    .flatMap((owner) => [owner, owner.prototype ?? {}])
    .flatMap(Object.getOwnPropertyNames)
    .concat(words('next return done value now env memory initial'));
}

/** The members of the types that the main entry exports, and of all the types that those mention. */
function publicNames(files) {
  const declarations = matchesIn(
    files.map(({ source }) => source),
    /^(?:export )?(interface .*?^})|^(?:export )?(type .*?;$)/gms,
  );
  const reached = new Set(wordsIn([readFileSync('src/index.ts', 'utf8')]));
  // A loop over a set also visits what is added on the way.
  const declaring = (name) => declarations.filter((text) => text.split(/\W+/)[1] === name);
  for (const name of reached) for (const word of wordsIn(declaring(name))) reached.add(word);
  return matchesIn([...reached].flatMap(declaring), /(\w+)\??[:(<]/g);
}

/** The names that a user or a string may rely on. */
function keptNames(files) {
  const manual = matchesIn([readFileSync('docs/api.md', 'utf8')], /```ts(.*?)```|(?<!`)`([^`\n]+)`/gs);
  return new Set([
    ...COMMON,
    ...builtInNames(),
    ...[...wordsIn(manual), ...publicNames(files)].filter((name) => !OURS.includes(name)),
    ...matchesIn(
      files.map(({ code }) => code),
      /"(\w+)"/g,
    ),
  ]);
}

/** The short name of each property that can have one: a greedy colouring, commonest first. */
export function shortNames() {
  const files = coreFiles();
  const kept = keptNames(files);
  const all = [...new Set(files.flatMap(({ properties }) => properties))];
  const names = all.filter((name) => name.length > 2 && !kept.has(name));
  const codes = files.filter(({ path }) => !SELDOM_BUNDLED.test(path)).map(({ code }) => code);
  const uses = new Map(names.map((name) => [name, 0]));
  for (const name of matchesIn(codes, /\.(\w+)/g)) if (uses.has(name)) uses.set(name, uses.get(name) + 1);
  const { companies, loners } = companiesIn(files);
  const sets = [OURS, ...companies].map((company) => new Set(company));
  const short = {};
  for (const name of names.sort((first, second) => uses.get(second) - uses.get(first))) {
    const rivals = loners.has(name)
      ? names
      : [...loners, ...sets.filter((set) => set.has(name)).flatMap((set) => [...set])];
    const taken = new Set([...all, ...rivals.map((rival) => short[rival])]);
    // Outside the core, no name begins with a capital.
    const fits = (letters) => !taken.has(letters) && (!OURS.includes(name) || /^[A-Z]/.test(letters));
    short[name] = (loners.has(name) && uses.get(name) < OFTEN ? SHORT.slice(LETTERS.length) : SHORT).find(
      fits,
    );
  }
  return {
    core: short,
    outside: Object.fromEntries(Object.entries(short).filter(([name]) => OURS.includes(name))),
  };
}

export function shortNamesPlugin() {
  const { core, outside } = shortNames();
  const tsconfigRaw = readFileSync('tsconfig.json', 'utf8');
  const source = resolve('src');
  return {
    name: 'short-names',
    setup({ onLoad }) {
      onLoad({ filter: /\.ts$/ }, async ({ path }) => {
        const mangleCache = CORE.test(path.slice(source.length + 1)) ? core : outside;
        const mangleProps = new RegExp(`^(${Object.keys(mangleCache).join('|')})$`);
        const options = { loader: 'ts', tsconfigRaw, mangleProps, mangleCache };
        return { contents: (await transform(readFileSync(path, 'utf8'), options)).code };
      });
    },
  };
}
