/** Runs the parts of a suite that `npm run bench -- SUITE:PART,...` names, or else all of them. */
export async function runParts(parts: Record<string, () => unknown>): Promise<void> {
  for (const name of process.env.PARTS ? process.env.PARTS.split(',') : Object.keys(parts)) {
    if (!(name in parts)) throw new Error(`no part "${name}"; there are ${Object.keys(parts).join(', ')}`);
    await parts[name]();
  }
}
