import { BINARY } from './binary.js';

/** The exports of kernel/index.ts, where each is described. */
export interface Kernel {
  memory: { buffer: ArrayBuffer };
  level: { value: number };
  head: { value: number };
  scratch: { value: number };
  pathLength: { value: number };
  layOut(width: number, height: number): void;
  allocate(bytes: number): number;
  tileAt(x: number, y: number): number;
  packedOf(tile: number): number;
  pack(bytes: number, stride: number, top: number, rows: number): void;
  patch(x: number, y: number, code: number): void;
  clear(): void;
  begin(want: number): void;
  addTarget(x: number, y: number): void;
  addSource(x: number, y: number): 0 | 1;
  addBorder(kind: number): void;
  hasBeenNear(x: number, y: number): 0 | 1;
  turnRound(): void;
  openLevel(cost: number): void;
  flood(visits: number, last: number): number;
  walkFrom(x: number, y: number): void;
  walkTo(x: number, y: number): void;
  walk(): number;
}

let compiled: WebAssembly.Module | null | undefined;

/** Whether the kernel can run here. A content security policy or an old browser may forbid it. */
export function hasKernel(): boolean {
  if (compiled === undefined) {
    try {
      compiled = new WebAssembly.Module(
        new Uint8Array(BINARY.length / 2).map((_, at) =>
          Number.parseInt(BINARY.slice(2 * at, 2 * at + 2), 16),
        ),
      );
    } catch {
      compiled = null;
    }
  }
  return compiled !== null;
}

/** A kernel with a memory of its own, of at least `bytes`. `hasKernel` must be true. */
export function newKernel(bytes: number): Kernel {
  const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / 2 ** 16) });
  return new WebAssembly.Instance(compiled as WebAssembly.Module, { env: { memory } })
    .exports as unknown as Kernel;
}
