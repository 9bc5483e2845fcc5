// `breachway judge CONTEST [FILE]`, whose arguments main.ts has checked.
import { ANSWERS, type Contest, spellAnswer } from '../contest/judge.js';
import { printLines } from './console.js';
import { inFile, readText } from './files.js';
import { run } from './run.js';

const [contest, file = '-'] = process.argv.slice(3);

run(async () => {
  const answers = await inFile(file, async () => ANSWERS[contest as Contest](await readText(file)));
  await printLines(answers.map(spellAnswer));
});
