import { BITBOARD, bitboardExports } from '../binary.js';
import { compiler } from '../wasm.js';

/** The exports of kernel/bitboard/index.ts, where each is described. */
export interface Kernel {
  memory: WebAssembly.Memory;
  level: { value: number };
  head: { value: number };
  queue: { value: number };
  scratch: { value: number };
  pathLength: { value: number };
  layOut(width: number, height: number): number;
  allocate(bytes: number): number;
  tileAt(x: number, y: number): number;
  packedOf(tile: number): number;
  pack(bytes: number, stride: number, top: number, rows: number): void;
  unpage(from: number, length: number, rows: number, to: number, stride: number): void;
  patch(x: number, y: number, code: number): void;
  forget(): void;
  begin(want: number): void;
  addTarget(x: number, y: number): void;
  addSource(x: number, y: number): 0 | 1;
  addBorder(kind: number): void;
  hasBeenNear(x: number, y: number): 0 | 1;
  turnRound(): void;
  openLevel(cost: number): void;
  flood(visits: number, last: number): number;
  beginWalk(x: number, y: number): void;
  walkFrom(x: number, y: number): void;
  walkTo(x: number, y: number): void;
  walk(visits: number): 0 | 1;
  trace(x: number, y: number): number;
}

export const compile = /* @__PURE__ */ compiler(BITBOARD);

/** A kernel with a memory of its own, of at least `bytes`. It must have compiled. */
export function newKernel(bytes: number): Kernel {
  const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / 2 ** 16) });
  return bitboardExports(
    new WebAssembly.Instance(compile() as WebAssembly.Module, { env: { memory } }).exports,
  ) as Kernel;
}

/** All that a kernel holds. */
export interface Image {
  bytes: Uint8Array;
  variables: number[];
}

export function imageOf(kernel: Kernel): Image {
  const bytes = new Uint8Array(kernel.memory.buffer.slice(0, kernel.allocate(0) >>> 0));
  return { bytes, variables: variablesOf(kernel).map(({ value }) => value) };
}

export function load(kernel: Kernel, { bytes, variables }: Image): void {
  variablesOf(kernel).forEach((variable, rank) => {
    variable.value = variables[rank];
  });
  // This grows the memory, if the search had done so.
  kernel.allocate(0);
  new Uint8Array(kernel.memory.buffer).set(bytes);
}

function variablesOf(kernel: Kernel): { value: number }[] {
  return Object.values(kernel).filter((part) => part instanceof WebAssembly.Global);
}
