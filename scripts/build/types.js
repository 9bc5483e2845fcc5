// Writes the declarations that the library's entries lead to, and no others.
//
// They are marked as CommonJS, which both kinds of module can import, and each entry has an ES module that
// repeats its exports. With two copies, a `Grid` from `require` would not have the type of one from `import`.
import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';

/** Writes `dist/NAME.d.ts` for each entry, and under `dist/types` what they import. */
export function buildTypes(entries) {
  const all = mkdtempSync(join(tmpdir(), 'breachway-types-'));
  try {
    execSync(`npx tsc --noEmit false --noCheck --declaration --emitDeclarationOnly --outDir "${all}"`, {
      stdio: 'inherit',
    });
    const reached = new Set();
    for (const [name, source] of Object.entries(entries)) {
      const module = source.replace(/^src\/(.*)\.ts$/, '$1.js');
      writeFileSync(`dist/${name}.d.ts`, `export * from './types/${module}';\n`);
      reached.add(module);
    }
    // A loop over a set also visits what is added on the way.
    for (const module of reached) {
      const file = module.replace(/\.js$/, '.d.ts');
      cpSync(join(all, file), join('dist/types', file));
      for (const path of importsOf(readFileSync(join(all, file), 'utf8'))) {
        if (!path.startsWith('.')) throw new Error(`${file} imports ${path}, which users do not have`);
        reached.add(posix.join(posix.dirname(module), path));
      }
    }
    writeFileSync('dist/types/package.json', '{ "type": "commonjs" }\n');
  } finally {
    rmSync(all, { recursive: true });
  }
}

function importsOf(declarations) {
  const code = declarations.replace(/\/\*[\s\S]*?\*\//g, '');
  return Array.from(code.matchAll(/(?:from |import ?\(?)['"]([^'"]+)['"]/g), ([, path]) => path);
}
