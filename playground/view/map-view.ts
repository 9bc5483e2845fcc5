import { COLOURS } from '../../src/draw/palette.js';
import type { Point } from '../../src/grid/types.js';
import { latticeOf } from '../model/lattice.js';
import { type Pair, pairsOf } from '../model/links.js';
import type { Setup } from '../model/setup.js';
import type { Overlay } from '../work/answer.js';
import { Bitmap } from './bitmap.js';
import { Camera } from './camera.js';
import { follow } from './follow.js';
import type { Frame } from './frame.js';
import { drawGlyphs } from './glyphs.js';
import { drawGround, drawRules } from './ground.js';
import { drawLabels } from './labels.js';
import { drawLinks } from './links.js';
import { drawBorder, drawFocus, drawPins } from './marks.js';
import { drawCosts } from './numbers.js';
import { drawPaths } from './paths.js';
import { currentTheme, darkScheme } from './theme.js';

/** Draws a setup on a canvas, at most once a frame. */
export class MapView {
  readonly camera: Camera;
  overlay: Overlay = {};
  /** The setup's links. */
  pairs: Pair[];
  /** Whether the view keeps a lesson's step in sight. The user takes over by moving or touching the map. */
  following = false;
  /** Called at the end of each drawing, to add to it. */
  onDraw: (frame: Frame) => void = () => {};
  readonly #bitmap = new Bitmap();
  /** Whether the scale is the user's own, which following then keeps. */
  #zoomed = false;
  #due = false;

  constructor(
    readonly canvas: HTMLCanvasElement,
    private setup: Setup,
  ) {
    this.camera = new Camera(latticeOf(setup));
    this.pairs = pairsOf(setup.links, this.camera.lattice);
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
    const before = this.setup;
    const outlineOf = ({ terrain, moves, stagger }: Setup): string =>
      `${terrain.width} ${terrain.height} ${moves === 6 && stagger}`;
    this.setup = setup;
    this.overlay = overlay;
    camera.lattice = latticeOf(setup);
    if (outlineOf(setup) !== outlineOf(before)) this.reset();
    if (setup.links !== before.links || setup.moves !== before.moves || setup.stagger !== before.stagger) {
      this.pairs = pairsOf(setup.links, camera.lattice);
    }
    this.redraw();
  }

  /** Shows the whole map, and forgets the user's zoom. */
  reset(): void {
    this.camera.fit();
    this.#zoomed = false;
    this.redraw();
  }

  /** Whether a lesson chooses both the middle and the scale of the view. */
  get followsClosely(): boolean {
    return this.following && !this.#zoomed;
  }

  followClosely(): void {
    this.reset();
    this.following = true;
  }

  fit(): void {
    this.camera.fit();
    this.#takeOver(true);
  }

  zoom(factor: number, pivot?: Point): void {
    this.camera.zoom(factor, pivot);
    this.#takeOver(true);
  }

  pan(dx: number, dy: number): void {
    this.camera.pan(dx, dy);
    this.#takeOver(false);
  }

  reveal(cell: Point): void {
    this.camera.reveal(cell);
    this.#takeOver(false);
  }

  redraw(): void {
    if (this.#due) return;
    this.#due = true;
    requestAnimationFrame(() => {
      this.#due = false;
      this.#draw();
    });
  }

  #takeOver(zoomed: boolean): void {
    this.following = false;
    this.#zoomed ||= zoomed;
    this.redraw();
  }

  #draw(): void {
    const { canvas, camera, setup, overlay } = this;
    const [width, height] = [camera.view.width, camera.view.height].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    if (width === 0 || height === 0) return;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    if (this.following) follow(camera, overlay, this.#zoomed);
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    const frame: Frame = { context, camera, setup, pairs: this.pairs, overlay, theme: currentTheme() };
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, camera.view.width + 1, camera.view.height + 1);
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    this.#bitmap.update(setup.terrain, overlay, frame.theme);
    drawGround(frame, this.#bitmap);
    drawGlyphs(frame);
    if (overlay.tiles && camera.scale >= 1) drawRules(frame, 8, COLOURS.pin, 0.7);
    drawBorder(frame);
    drawPaths(frame);
    drawLinks(frame, this.pairs);
    drawCosts(frame);
    drawPins(frame);
    drawFocus(frame);
    drawLabels(frame);
    this.onDraw(frame);
  }
}
