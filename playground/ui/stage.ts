// The controls around the map: tools, undo, zoom, and the line that describes a cell.
import type { Point } from '../../src/grid/types.js';
import { Editor, TOOLS, type Tool } from '../input/editor.js';
import { Keyboard } from '../input/keyboard.js';
import { Pointers } from '../input/pointer.js';
import { pinAt } from '../model/places.js';
import type { Setup } from '../model/setup.js';
import type { Store } from '../model/store.js';
import { contains, indexOf, kindAt, PLAIN } from '../model/terrain.js';
import type { MapView } from '../view/map-view.js';
import type { Overlay } from '../work/answer.js';
import { amount, position } from '../work/words.js';
import { byId, choose, isTyping, onChoice, onClick, onNumber, setText } from './dom.js';

const HINTS: Record<Tool, string> = {
  pan: 'Drag the map to move it, or drag a place.',
  floor: 'Paint floor to clear a way, or drag a place.',
  door: 'Paint doors, which open at a price, or drag a place.',
  solid: 'Paint walls that nothing opens, or drag a place.',
  mud: 'Paint mud, which is dear to walk through, or drag a place.',
  place: 'Press a cell to add a place, or a place to remove it.',
};

/** Each key presses the button of this id. */
const SHORTCUTS: Record<string, string> = { '+': 'zoom-in', '=': 'zoom-in', '-': 'zoom-out', 0: 'zoom-fit' };

export function bindStage(store: Store, view: MapView): void {
  const editor = new Editor(store);
  const hover = (cell: Point | null, carried: string | null = null): void => {
    const onMap = cell !== null && contains(store.setup.terrain, cell);
    view.cursor = onMap ? editor.footprint(cell) : null;
    view.redraw();
    const held = carried === null ? '' : `Carrying ${carried}. `;
    setText('readout', onMap ? held + describeCell(store.setup, view.overlay, cell) : HINTS[editor.tool]);
  };
  new Pointers(view, editor, hover);
  new Keyboard(view, editor, (cell, carried) => {
    hover(cell, carried);
    if (cell !== null) setText('spoken', byId('readout').textContent);
  });
  const pick = (tool: Tool): void => {
    editor.tool = tool;
    choose('tool', tool);
    byId('brush').dataset.tool = tool;
    setText('readout', HINTS[tool]);
  };
  pick(editor.tool);
  onChoice('tool', (tool) => pick(tool as Tool));
  for (const name of ['size', 'toll', 'friction'] as const) {
    onNumber(`brush-${name}`, (value) => Object.assign(editor, { [name]: value }));
  }
  bindButtons(store, view);
  bindShortcuts(store, pick);
}

function bindButtons(store: Store, view: MapView): void {
  const { camera } = view;
  const zooms = { in: () => camera.zoom(1.5), out: () => camera.zoom(1 / 1.5), fit: () => camera.fit() };
  for (const [name, zoom] of Object.entries(zooms)) {
    onClick(`zoom-${name}`, () => {
      zoom();
      view.redraw();
    });
  }
  onClick('undo', () => store.undo());
  onClick('redo', () => store.redo());
  store.watch(() => {
    byId('undo').ariaDisabled = String(!store.canUndo);
    byId('redo').ariaDisabled = String(!store.canRedo);
  });
}

function bindShortcuts(store: Store, pick: (tool: Tool) => void): void {
  addEventListener('keydown', (event) => {
    if (isTyping(event) || event.altKey) return;
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey) {
      if (key !== 'z' && key !== 'y') return;
      if (key === 'y' || event.shiftKey) store.redo();
      else store.undo();
    } else if (key in SHORTCUTS) byId(SHORTCUTS[key]).click();
    else if (TOOLS[Number(key) - 1]) pick(TOOLS[Number(key) - 1]);
    else return;
    event.preventDefault();
  });
}

function describeCell(setup: Setup, { heat, waiting }: Overlay, cell: Point): string {
  const { toll, friction } = kindAt(setup.terrain, cell);
  const pin = pinAt(setup, cell);
  const cost = heat?.costs[indexOf(setup.terrain, cell)] ?? Infinity;
  const queued = waiting?.[indexOf(setup.terrain, cell)] ?? Infinity;
  const parts = [
    position(cell),
    pin && `place ${pin.label}`,
    toll === Infinity ? 'solid' : toll > 0 ? `door, toll ${amount(toll)}` : friction === PLAIN && 'floor',
    friction !== PLAIN && `mud, friction ${amount(friction)}`,
    cost < Infinity && `cost ${amount(cost)}`,
    queued < Infinity && `waiting at cost ${amount(queued)}`,
  ];
  return parts.filter(Boolean).join(' · ');
}
