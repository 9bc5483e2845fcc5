declare module 'lerc' {
  /** One array for each band. In the mask, 0 marks a pixel that has no value. */
  interface Block {
    pixels: (Uint8Array | Float32Array | Float64Array)[];
    mask?: Uint8Array | null;
    dimCount: number;
  }

  const lerc: { decode(stored: ArrayBuffer, options: { returnPixelInterleavedDims: boolean }): Block };
  export default lerc;
}
