// As in scripts/build-kernel.js: the code of the character for 0, and how many bytes have a character of their own.
const FIRST = 35;
const SHORT = 88;

/** Any byte can be written as two characters. The text begins with those that stand for each single one. */
function bytesOf(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  let count = 0;
  for (let at = 0; at < text.length; at++) {
    const digit = text.charCodeAt(at) - FIRST;
    bytes[count++] = digit < SHORT ? bytes[digit] : 64 * (digit - SHORT) + text.charCodeAt(++at) - FIRST;
  }
  return bytes.slice(SHORT, count);
}

/**
 * Returns a function that compiles a kernel from its text on first use. That gives null where the kernel cannot
 * run: a content security policy or an old browser may forbid it.
 */
export function compiler(binary: string): () => WebAssembly.Module | null {
  let compiled: WebAssembly.Module | null | undefined;
  return () => {
    if (compiled !== undefined) return compiled;
    try {
      compiled = new WebAssembly.Module(bytesOf(binary));
    } catch {
      compiled = null;
    }
    return compiled;
  };
}

export const NO_WEBASSEMBLY = 'WebAssembly, which is not available here';
