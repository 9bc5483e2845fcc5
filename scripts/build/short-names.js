// A user's minifier cannot shorten the names of properties, so the build does, for those that only the core knows.
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { transform, transformSync } from 'esbuild';

const CORE = /src.(base|grid|steps|search|walk|queries|connect).*\.ts$/;
/** A member of a class or an interface, or a parameter that a constructor makes one. */
const MEMBER =
  /(?:^ {2}|\b(?:readonly|private|protected|public) )(?:(?:abstract|override|get) )*\*?(\w{3,})\??(?:[(<:]| = )/gm;
/** Commonest in code first. A name that one file keeps to itself gets a letter that other files use too, which gzips best. */
const LOCAL_LETTERS = [...'etnrisoalcuhdfmpgwbvkjq'];
const SHARED_LETTERS = [...'ETNRISOALCUHDFMPGWBVKJQ'];

const matchesIn = (texts, pattern) =>
  texts.flatMap((text) => Array.from(text.matchAll(pattern), (match) => match[1] ?? match[2]));

/** Each file's path, its code with no comments, and the names of the properties that it reads, writes or declares. */
function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.ts'));
  return paths.sort().map((file) => {
    const path = resolve(folder, file);
    const text = readFileSync(path, 'utf8');
    const { mangleCache } = transformSync(text, { loader: 'ts', mangleProps: /./, mangleCache: {} });
    const isCore = CORE.test(`${folder}/${file}`);
    return {
      path,
      isCore,
      code: text.replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, ''),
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
    String,
    Number,
    Math,
    Error,
    Function,
    Symbol,
    WeakRef,
    ArrayBuffer,
    FinalizationRegistry,
  ];
  const typedArray = Object.getPrototypeOf(Int8Array);
  const inWebAssembly = [WebAssembly, WebAssembly.Memory, WebAssembly.Instance, WebAssembly.Global];
  const ofIterators = ['next', 'return', 'done', 'value'];
  return [...owners, typedArray, ...inWebAssembly]
    .flatMap((owner) => [owner, owner.prototype ?? {}])
    .flatMap(Object.getOwnPropertyNames)
    .concat(ofIterators);
}

/** The names that other code, a string, a kernel or a user may rely on. */
function keptNames(files) {
  const kernels = ['bitboard', 'tiles'].map((engine) => readFileSync(`kernel/${engine}/index.ts`, 'utf8'));
  const manual = matchesIn([readFileSync('docs/api.md', 'utf8')], /```(.*?)```|`(.*?)`/gs);
  return new Set([
    ...builtInNames(),
    ...files.flatMap(({ isCore, properties }) => (isCore ? [] : properties)),
    ...matchesIn(
      files.map(({ code }) => code),
      /'(\w+)'/g,
    ),
    ...matchesIn([...kernels, ...manual], /(\w+)/g),
  ]);
}

/** Pairs the names, commonest in the code first, with short ones that are not taken. */
function shorten(names, codes, letters, taken) {
  const uses = new Map(names.map((name) => [name, 0]));
  for (const name of matchesIn(codes, /\.(\w+)/g)) if (uses.has(name)) uses.set(name, uses.get(name) + 1);
  const pairs = letters.flatMap((first) =>
    [...LOCAL_LETTERS, ...SHARED_LETTERS].map((second) => first + second),
  );
  const free = [...letters, ...pairs].filter((name) => !taken.has(name));
  return Object.fromEntries(
    [...names].sort((a, b) => uses.get(b) - uses.get(a)).map((name, rank) => [name, free[rank]]),
  );
}

/** By the path of each file of the core, the short name of each of its properties that can have one. */
function shortNames() {
  const files = filesIn('src');
  const core = files.filter(({ isCore }) => isCore);
  const codes = core.map(({ code }) => code);
  const kept = keptNames(files);
  const names = new Set(matchesIn(codes, MEMBER).filter((name) => !kept.has(name)));
  const taken = new Set(core.flatMap(({ properties }) => properties).filter((name) => !names.has(name)));
  const users = new Map();
  for (const name of core.flatMap(({ properties }) => properties))
    users.set(name, (users.get(name) ?? 0) + 1);

  // An object of a class that extends another has properties from two files, which must not clash.
  const extended = matchesIn(codes, /class \w+ extends (\w+)/g);
  const inherits = new RegExp(`class \\w+ extends|class (${extended.join('|')})\\b`);
  const localTo = ({ code, properties }) => {
    return inherits.test(code) ? [] : properties.filter((name) => names.has(name) && users.get(name) === 1);
  };
  const local = new Set(core.flatMap(localTo));
  const shared = shorten(
    [...names].filter((name) => !local.has(name)),
    codes,
    SHARED_LETTERS,
    taken,
  );
  return new Map(
    core.map((file) => [
      file.path,
      { ...shared, ...shorten(localTo(file), [file.code], LOCAL_LETTERS, taken) },
    ]),
  );
}

export function shortNamesPlugin() {
  const byFile = shortNames();
  const tsconfigRaw = readFileSync('tsconfig.json', 'utf8');
  return {
    name: 'short-names',
    setup({ onLoad }) {
      onLoad({ filter: CORE }, async ({ path }) => {
        const mangleCache = byFile.get(path);
        if (mangleCache === undefined) return null;
        const mangleProps = new RegExp(`^(${Object.keys(mangleCache).join('|')})$`);
        const options = { loader: 'ts', tsconfigRaw, mangleProps, mangleCache };
        return { contents: (await transform(readFileSync(path, 'utf8'), options)).code };
      });
    },
  };
}
