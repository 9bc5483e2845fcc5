/**
 * Returns a function that compiles a kernel from its hexadecimal on first use. That gives null where the kernel cannot
 * run: a content security policy or an old browser may forbid it.
 */
export function compiler(binary: string): () => WebAssembly.Module | null {
  let compiled: WebAssembly.Module | null | undefined;
  return () => {
    if (compiled !== undefined) return compiled;
    const bytes = new Uint8Array(binary.length / 2);
    for (let at = 0; at < bytes.length; at++)
      bytes[at] = Number.parseInt(binary.slice(2 * at, 2 * at + 2), 16);
    try {
      compiled = new WebAssembly.Module(bytes);
    } catch {
      compiled = null;
    }
    return compiled;
  };
}

export const NO_WEBASSEMBLY = 'WebAssembly, which is not available here';
