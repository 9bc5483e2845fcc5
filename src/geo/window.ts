import { checkSize, checkWhole, InputError } from '../base/checks.js';
import type { Frame, Raster, RasterReader, RasterWindow } from './types.js';

export type Size = Pick<Frame, 'width' | 'height'>;
type Values = Uint8Array | Float32Array | Float64Array;

export function wholeOf({ width, height }: Size): RasterWindow {
  return { x: 0, y: 0, width, height };
}

/** The frame alone, so that nothing holds on to a raster's cells. */
export function frameOf({ width, height, transform, crs }: Frame): Frame {
  return { width, height, transform, crs };
}

/** A window, which may reach beyond the raster, as a frame of its own. */
export function frameIn({ transform: t, crs }: Frame, { x, y, width, height }: RasterWindow): Frame {
  const transform = [t[0] + x * t[1] + y * t[2], t[1], t[2], t[3] + x * t[4] + y * t[5], t[4], t[5]] as const;
  return { width, height, transform, crs };
}

/** Returns a caller's window if it lies within the raster, and is small enough to hold. */
export function checkWindow(raster: Size, window: RasterWindow): RasterWindow {
  const { x, y, width, height } = window;
  checkSize(width, height);
  if (checkWhole('x', x, 0) + width <= raster.width && checkWhole('y', y, 0) + height <= raster.height)
    return window;
  throw new InputError(
    `a window of ${width} x ${height} at ${x},${y} leaves the ${raster.width} x ${raster.height} raster`,
  );
}

export function grown({ x, y, width, height }: RasterWindow, across: number, down = across): RasterWindow {
  return { x: x - across, y: y - down, width: width + 2 * across, height: height + 2 * down };
}

/** The cells that two windows share. Null if there are none. */
export function overlapOf(first: RasterWindow, second: RasterWindow): RasterWindow | null {
  const [x, y] = [Math.max(first.x, second.x), Math.max(first.y, second.y)];
  const width = Math.min(first.x + first.width, second.x + second.width) - x;
  const height = Math.min(first.y + first.height, second.y + second.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : null;
}

/** A window, cut at every column that is a multiple of `across` and every row that is one of `down`. */
export function* partsOf(window: RasterWindow, across: number, down = across): Generator<RasterWindow> {
  const [right, bottom] = [window.x + window.width, window.y + window.height];
  const after = (line: number, step: number): number => (Math.floor(line / step) + 1) * step;
  for (let y = window.y; y < bottom; y = after(y, down)) {
    const height = Math.min(after(y, down), bottom) - y;
    for (let x = window.x; x < right; x = after(x, across))
      yield { x, y, width: Math.min(after(x, across), right) - x, height };
  }
}

/** Where the cell in column `x` and row `y` of the raster is among those of a window. */
export function indexIn(window: RasterWindow, x: number, y: number): number {
  return (y - window.y) * window.width + x - window.x;
}

/** A copy of a window of a raster's values. */
export function cropped<T extends Values>(values: T, raster: Size, window: RasterWindow): T {
  const copy = new (values.constructor as new (length: number) => T)(window.width * window.height);
  for (let row = 0; row < window.height; row++) {
    const start = (window.y + row) * raster.width + window.x;
    copy.set(values.subarray(start, start + window.width), row * window.width);
  }
  return copy;
}

export function readWhole(reader: RasterReader): Raster {
  const { read, findBlankCorners, ...header } = reader;
  const whole = checkWindow(reader, wholeOf(reader));
  // First, since a reader keeps the blocks that it has read in part.
  const blankCorners = findBlankCorners();
  return { ...header, ...read(whole), ...(blankCorners.length > 0 && { blankCorners }) };
}

export function asReader(raster: Raster | RasterReader): RasterReader {
  if ('read' in raster) return raster;
  const { values, missing, motorised, blankCorners = [], ...header } = raster;
  return {
    ...header,
    read: (window) => {
      if (window.width === raster.width && window.height === raster.height)
        return { values, missing, motorised };
      return {
        values: cropped(values, raster, window),
        missing: missing && cropped(missing, raster, window),
        motorised: motorised && cropped(motorised, raster, window),
      };
    },
    findBlankCorners: () => blankCorners,
  };
}

/** A column or row, brought round onto an axis of `size` that wraps. */
export function wrapped(line: number, size: number): number {
  return ((line % size) + size) % size;
}
