import fc from 'fast-check';

// Pinned, so that a failure repeats. SEED=7 RUNS=5000 npm test looks further.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1261), numRuns: Number(process.env.RUNS ?? 100) });
