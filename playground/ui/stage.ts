// The map and what is round it: the cursor and its line, zoom, and the keys that work anywhere.
import { COLOURS } from '../../src/draw/palette.js';
import { Cursor } from '../input/cursor.js';
import { Editor, TOOLS, type Tool } from '../input/editor.js';
import { Keyboard } from '../input/keyboard.js';
import { bindPointers } from '../input/pointer.js';
import { isSame } from '../model/lattice.js';
import { pairsOf, withLink } from '../model/links.js';
import type { Store } from '../model/store.js';
import { contains } from '../model/terrain.js';
import type { Frame } from '../view/frame.js';
import { drawLinks } from '../view/links.js';
import type { MapView } from '../view/map-view.js';
import { drawFrame } from '../view/marks.js';
import { position } from '../work/words.js';
import { byId, isTyping, onClick, setText } from './dom.js';
import { complain, reviewNotice } from './notice.js';
import { describeCell } from './readout.js';
import { bindTools } from './tools.js';

const HINTS: Record<Tool, string> = {
  pan: 'Drag the map to move it.',
  floor: 'Paint floor to clear a way, or drag a place.',
  door: 'Paint doors, which open at a price, or drag a place.',
  solid: 'Paint walls that nothing opens, or drag a place.',
  mud: 'Paint mud, which is dear to walk through, or drag a place.',
  place: 'Press a cell to add a place, or a place to remove it.',
  link: 'Drag to link two cells. Press an end to unlink.',
};

/** Each key presses the button of this id. */
const SHORTCUTS: Record<string, string> = { '+': 'zoom-in', '=': 'zoom-in', '-': 'zoom-out', 0: 'zoom-fit' };

export function bindStage(store: Store, view: MapView): void {
  const editor = new Editor(store, complain);
  const cursor = new Cursor(store, () => view.redraw());
  const isShown = (): boolean =>
    (cursor.hovers || document.activeElement === view.canvas) && contains(store.setup.terrain, cursor.cell);
  const readout = (): string =>
    isShown()
      ? heldBy(editor) + describeCell(store.setup, view.overlay, view.pairs, cursor.cell)
      : HINTS[editor.tool];
  // Whatever could change the line also redraws the map.
  view.onDraw = (frame) => {
    setText('readout', readout());
    byId('follow').ariaDisabled = String(view.followsClosely);
    drawHeldLink(frame, editor);
    if (isShown()) drawFrame(frame, cursor.cell, editor.size, COLOURS.ink, 1.5);
  };
  bindPointers(view, editor, cursor);
  new Keyboard(view, editor, cursor, () => setText('spoken', readout()));
  onClick('zoom-in', () => view.zoom(1.5));
  onClick('zoom-out', () => view.zoom(1 / 1.5));
  onClick('zoom-fit', () => view.fit());
  onClick('follow', () => view.followClosely());
  const pick = bindTools(editor, () => {
    reviewNotice();
    view.redraw();
  });
  bindShortcuts(editor, pick);
  bindFollowing(store, view);
}

function heldBy({ hold }: Editor): string {
  if (hold?.kind === 'place') return `Carrying ${hold.label}. `;
  return hold?.kind === 'link' ? `Linking from ${position(hold.from)}. ` : '';
}

function drawHeldLink(frame: Frame, { hold, linkKind }: Editor): void {
  if (hold?.kind !== 'link' || isSame(hold.from, hold.to)) return;
  const { lattice } = frame.camera;
  const { from, to } = hold;
  if (![from, to].every((end) => contains(lattice.shape, end))) return;
  const links = withLink([], { from, to, kind: linkKind, cost: 0 }, lattice.areNeighbours(from, to));
  drawLinks(frame, pairsOf(links, lattice));
}

/** Another map or lesson starts from the whole map, and each step of a lesson is brought into view. */
function bindFollowing(store: Store, view: MapView): void {
  let seen = { subject: '', step: store.setup.step };
  const update = (): void => {
    const { mode, lesson, step } = store.setup;
    const subject = `${store.edition} ${mode === 'steps' && lesson}`;
    if (subject !== seen.subject) view.reset();
    if (subject !== seen.subject || step !== seen.step) view.following = mode === 'steps';
    seen = { subject, step };
  };
  store.watch(update);
  update();
}

function bindShortcuts(editor: Editor, pick: (tool: Tool) => void): void {
  addEventListener('keydown', (event) => {
    if (isTyping(event.target) || event.altKey) return;
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey) {
      if (key !== 'z' && key !== 'y') return;
      editor.interrupt();
      if (key === 'y' || event.shiftKey) editor.store.redo();
      else editor.store.undo();
    } else if (event.target instanceof HTMLSelectElement) return;
    else if (key in SHORTCUTS) byId(SHORTCUTS[key]).click();
    else if (TOOLS[Number(key) - 1]) pick(TOOLS[Number(key) - 1]);
    else return;
    event.preventDefault();
  });
}
