/** A file's name in a command that a message suggests. */
export function quoted(name: string): string {
  return /^[\w./-]+$/.test(name) ? name : `"${name}"`;
}
