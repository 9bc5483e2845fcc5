import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { digestsOf, PINNED } from '../../support/digests.js';

export function lockstepSuite(visit) {
  test('the library gives the same paths as in Node', async () => {
    const page = await visit();
    const library = readFileSync('dist/breachway.min.js', 'utf8');
    const script = `(() => { ${library}; return [typeof WebAssembly, (${digestsOf})(breachway)]; })()`;
    expect(await page.evaluate(script)).toEqual(['object', PINNED]);
  });
}
