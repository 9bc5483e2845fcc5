import { COLOURS } from '../../src/draw/palette.js';
import type { Point } from '../../src/grid/types.js';
import type { Setup } from '../model/setup.js';
import type { Overlay } from '../work/answer.js';
import { Bitmap } from './bitmap.js';
import { Camera } from './camera.js';
import type { Frame } from './frame.js';
import { drawGlyphs, drawRules } from './glyphs.js';
import { drawBorder, drawPaths, drawPins, drawSquare } from './marks.js';
import { currentTheme, darkScheme } from './theme.js';

/** Draws a setup on a canvas, at most once a frame. */
export class MapView {
  readonly camera: Camera = new Camera();
  overlay: Overlay = {};
  /** The cells that the tool would change. */
  cursor: (Point & { side: number }) | null = null;
  readonly #bitmap = new Bitmap();
  #due = false;

  constructor(
    readonly canvas: HTMLCanvasElement,
    private setup: Setup,
  ) {
    this.show(setup, {});
    darkScheme.addEventListener('change', () => this.redraw());
    new ResizeObserver(([{ contentRect }]) => {
      this.camera.view = { width: contentRect.width, height: contentRect.height };
      if (this.camera.fitted) this.camera.fit();
      this.#draw();
    }).observe(canvas);
  }

  /** `overlay` must be for a map of this size. */
  show(setup: Setup, overlay: Overlay): void {
    const { camera } = this;
    const { width, height } = setup.terrain;
    this.setup = setup;
    this.overlay = overlay;
    if (camera.map.width !== width || camera.map.height !== height) {
      camera.map = { width, height };
      camera.fit();
    }
    this.redraw();
  }

  redraw(): void {
    if (this.#due) return;
    this.#due = true;
    requestAnimationFrame(() => {
      this.#due = false;
      this.#draw();
    });
  }

  #draw(): void {
    const { canvas, camera, setup, overlay } = this;
    const [width, height] = [camera.view.width, camera.view.height].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    if (width === 0 || height === 0) return;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    const frame: Frame = { context, camera, setup, overlay, theme: currentTheme() };
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, camera.view.width + 1, camera.view.height + 1);
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    this.#drawCells(frame);
    drawGlyphs(frame);
    if (overlay.tiles && camera.scale >= 1) drawRules(frame, 8, COLOURS.pin, 0.7);
    drawBorder(frame);
    drawPaths(frame);
    drawPins(frame);
    if (overlay.focus) drawSquare(frame, overlay.focus, COLOURS.path, 3);
    if (this.cursor) drawSquare(frame, this.cursor, COLOURS.ink, 1.5);
  }

  #drawCells({ context, camera, setup, overlay, theme }: Frame): void {
    this.#bitmap.update(setup.terrain, overlay, theme);
    const { scale, left, top } = camera;
    const { first, end } = camera.visible();
    const [columns, rows] = [end.x - first.x, end.y - first.y];
    context.imageSmoothingEnabled = scale * devicePixelRatio < 1;
    const onScreen = [left + first.x * scale, top + first.y * scale, columns * scale, rows * scale] as const;
    context.drawImage(this.#bitmap.canvas, first.x, first.y, columns, rows, ...onScreen);
  }
}
