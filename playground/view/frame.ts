import type { Setup } from '../model/setup.js';
import type { Overlay } from '../work/answer.js';
import type { Camera } from './camera.js';
import type { Theme } from './theme.js';

/** All that one drawing of a map needs. */
export interface Frame {
  context: CanvasRenderingContext2D;
  camera: Camera;
  setup: Setup;
  overlay: Overlay;
  theme: Theme;
}

export const font = (size: number, weight: number): string =>
  `${weight} ${size}px Inter, system-ui, sans-serif`;
