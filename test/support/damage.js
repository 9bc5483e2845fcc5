// Damage at random from a fixed seed, for the scripts that try each reader on it.
import { InputError } from 'breachway';

let state = 1;
export function below(limit) {
  state = (state * 48271) % 2147483647;
  return state % limit;
}
export const anyOf = (list) => list[below(list.length)];

export function damageBytes(original) {
  const bytes = Buffer.from(original);
  for (let count = 1 + below(3); count > 0; count--) {
    bytes[below(bytes.length)] = anyOf([0, 127, 255, below(256), below(256)]);
  }
  return bytes;
}

const WORDS = ['', '0', '-1', '1e308', '1e9', '0.5', 'null', 'nan', '[]', '{}', '""', '[[1e300,-1e300]]'];

/** Changes whole words, so that the text often still parses. */
export function damageText(text) {
  const parts = text.split(/("[^"]*"|[\w.-]+)/);
  for (let count = 1 + below(2); count > 0; count--) {
    parts[below(parts.length)] = below(3) === 0 ? anyOf(parts) : anyOf(WORDS);
  }
  return parts.join('');
}

/** Runs the reader that the command line names, as often as it says, and prints the counts. */
export async function runRounds(readers) {
  const [reader, rounds] = process.argv.slice(2);
  const counts = { read: 0, refused: 0 };
  for (let round = 0; round < Number(rounds); round++) {
    try {
      await readers[reader]();
      counts.read++;
    } catch (error) {
      if (!(error instanceof InputError)) throw new Error(`round ${round}`, { cause: error });
      counts.refused++;
    }
  }
  console.log(JSON.stringify({ ...counts, megabytes: process.resourceUsage().maxRSS / 1024 }));
}
