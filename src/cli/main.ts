#!/usr/bin/env node
// Node takes longer to load the whole command than to judge a contest's input. So a `judge` with no options
// runs from one small file, which the build makes of plain-judge.ts. It is CommonJS, which Node loads sooner.
const [command, contest, ...files] = process.argv.slice(2);
const isPlainJudge =
  command === 'judge' &&
  ['algospot', 'jailbreak'].includes(contest) &&
  files.length <= 1 &&
  !files[0]?.startsWith('-');

if (isPlainJudge) process.getBuiltinModule('node:module').createRequire(import.meta.url)('./judge.cjs');
else await import('./command.js');
