import { InputError, show } from './checks.js';

/** Throws unless `options` is an object whose every key with a value is one of `names`. `owner` is what takes them. */
export function checkOptions(owner: string, options: unknown, names: readonly string[]): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw new InputError(`the options of ${owner} must be an object, got ${show(options)}`);
  }
  for (const key in options) {
    if (names.includes(key) || (options as Record<string, unknown>)[key] === undefined) continue;
    const nearest = nearestName(key, names);
    const advice = nearest === undefined ? `it takes ${names.join(', ')}` : `did you mean ${show(nearest)}?`;
    throw new InputError(`${owner} has no option ${show(key)}; ${advice}`);
  }
}

/** The name that `key` is most like, if that takes changing no more than half of its letters. */
function nearestName(key: string, names: readonly string[]): string | undefined {
  const changes = names.map((name) => {
    const longer = Math.max(key.length, name.length);
    return longer > 2 * name.length ? 1 : levenshtein(key.toLowerCase(), name.toLowerCase()) / longer;
  });
  const least = Math.min(...changes);
  return least <= 0.5 ? names[changes.indexOf(least)] : undefined;
}

function levenshtein(first: string, second: string): number {
  let above = Array.from({ length: second.length + 1 }, (_, column) => column);
  for (let row = 0; row < first.length; row++) {
    const line = [row + 1];
    for (let column = 0; column < second.length; column++) {
      const replaced = above[column] + (first[row] === second[column] ? 0 : 1);
      line.push(Math.min(replaced, above[column + 1] + 1, line[column] + 1));
    }
    above = line;
  }
  return above[second.length];
}

/** An option's name in a map's header and on the command line: `max-toll` for `maxToll`. */
export function hyphenated(option: string): string {
  return option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}
