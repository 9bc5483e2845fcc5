// A user's minifier cannot shorten the names of properties, so the build does, for those that only the core knows.
import { readdirSync, readFileSync } from 'node:fs';
import { transform, transformSync } from 'esbuild';

const CORE = /src.(base|grid|steps|search|walk|queries|connect).*\.ts$/;
/** A member of a class or an interface, or a parameter that a constructor makes one. */
const MEMBER =
  /(?:^ {2}|\b(?:readonly|private|protected|public) )(?:(?:abstract|override|get) )*\*?(\w{3,})\??[(<:]|^ {2}(\w{3,}) = /gm;

const textsIn = (folder, wanted) =>
  readdirSync(folder, { recursive: true })
    .map((file) => `${folder}/${file}`)
    .filter(wanted)
    .map((file) => readFileSync(file, 'utf8'));
const matchesIn = (texts, pattern) =>
  texts.flatMap((text) => Array.from(text.matchAll(pattern), (match) => match[1] ?? match[2]));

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
  ];
  const typedArray = Object.getPrototypeOf(Int8Array);
  const inWebAssembly = [WebAssembly, WebAssembly.Memory, WebAssembly.Instance, WebAssembly.Global];
  const ofIterators = ['next', 'return', 'done', 'value'];
  return [...owners, typedArray, ...inWebAssembly]
    .flatMap((owner) => [owner, owner.prototype ?? {}])
    .flatMap(Object.getOwnPropertyNames)
    .concat(ofIterators);
}

/** The names of the properties that these texts read, write or declare. */
function propertiesIn(texts) {
  const options = { loader: 'ts', mangleProps: /./, mangleCache: {} };
  return texts.flatMap((text) => Object.keys(transformSync(text, options).mangleCache));
}

/** By each name that is declared in the core, and used by no other code, in no string and by no user: a short one. */
function shortNames() {
  const withoutComments = (text) => text.replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, '');
  const core = textsIn('src', (file) => CORE.test(file));
  const others = textsIn('src', (file) => file.endsWith('.ts') && !CORE.test(file));
  const kernels = textsIn('kernel', (file) => file.endsWith('index.ts'));
  const manual = matchesIn([readFileSync('docs/api.md', 'utf8')], /```(.*?)```|`(.*?)`/gs);
  const code = core.map(withoutComments);
  const kept = new Set([
    ...builtInNames(),
    ...propertiesIn(others),
    ...matchesIn([...code, ...others], /'(\w+)'/g),
    ...matchesIn([...kernels, ...manual], /(\w+)/g),
  ]);
  const names = new Set(matchesIn(code, MEMBER).filter((name) => !kept.has(name)));
  const uses = new Map([...names].map((name) => [name, 0]));
  for (const name of matchesIn(code, /\.(\w+)/g)) if (names.has(name)) uses.set(name, uses.get(name) + 1);

  const taken = new Set([...kept, ...propertiesIn(core)]);
  const letters = [...'etnrisoalcuhdfmpgwbvkjqETNRISOALCUHDFMPGWBVKJQ'];
  const pairs = letters.flatMap((first) => letters.map((second) => first + second));
  const free = [...letters, ...pairs].filter((name) => !taken.has(name));
  const commonestFirst = [...names].sort((a, b) => uses.get(b) - uses.get(a) || (a < b ? -1 : 1));
  return Object.fromEntries(commonestFirst.map((name, rank) => [name, free[rank]]));
}

export function shortNamesPlugin() {
  const mangleCache = shortNames();
  const mangleProps = new RegExp(`^(${Object.keys(mangleCache).join('|')})$`);
  const tsconfigRaw = readFileSync('tsconfig.json', 'utf8');
  return {
    name: 'short-names',
    setup({ onLoad }) {
      onLoad({ filter: CORE }, async ({ path }) => {
        const options = { loader: 'ts', tsconfigRaw, mangleProps, mangleCache };
        return { contents: (await transform(readFileSync(path, 'utf8'), options)).code };
      });
    },
  };
}
