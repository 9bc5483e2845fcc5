import { compiler } from '../wasm.js';
import { BINARY } from './binary.js';

/** The exports of kernel/bitboard/index.ts, where each is described. */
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

export const compile = /* @__PURE__ */ compiler(BINARY);

/** A kernel with a memory of its own, of at least `bytes`. It must have compiled. */
export function newKernel(bytes: number): Kernel {
  const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / 2 ** 16) });
  return new WebAssembly.Instance(compile() as WebAssembly.Module, { env: { memory } })
    .exports as unknown as Kernel;
}
