// The toolbar: the tools, their numbers, and undo.
import type { Editor, Tool } from '../input/editor.js';
import type { LinkKind } from '../model/links.js';
import { byId, choose, onChoice, onClick, onNumber, onSelect } from './dom.js';

/** Gives the function that picks a tool. `changed` is called when what the tool would do has changed. */
export function bindTools(editor: Editor, changed: () => void): (tool: Tool) => void {
  const { store } = editor;
  const pick = (tool: Tool): void => {
    editor.tool = tool;
    choose('tool', tool);
    byId('brush').dataset.tool = tool;
    changed();
  };
  onChoice('tool', (tool) => pick(tool as Tool));
  for (const name of ['size', 'toll', 'friction', 'cost'] as const) {
    onNumber(`brush-${name}`, 'input', (value) => {
      editor.numbers[name] = value;
      changed();
    });
  }
  onSelect('link-kind', (kind) => {
    editor.linkKind = kind as LinkKind;
    byId('brush').dataset.link = kind;
    changed();
  });

  // A lesson is for looking, so it begins with Pan in hand. The earlier tool comes back after it.
  let laidDown: Tool | null = null;
  const suitTab = (): void => {
    const inLesson = store.setup.mode === 'steps';
    if (inLesson === (laidDown !== null)) return;
    const tool = laidDown ?? 'pan';
    laidDown = inLesson ? editor.tool : null;
    pick(tool);
  };
  pick(editor.tool);
  suitTab();
  // A small screen puts the toolbar away for a lesson. A brush that stayed in hand could not be laid down.
  new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width === 0) pick('pan');
  }).observe(byId('toolbar'));

  onClick('undo', () => store.undo());
  onClick('redo', () => store.redo());
  store.watch(() => {
    suitTab();
    byId('undo').ariaDisabled = String(!store.canUndo);
    byId('redo').ariaDisabled = String(!store.canRedo);
  });
  return pick;
}
