import { WAY_COLOURS } from '../view/theme.js';
import type { Way } from '../work/answer.js';
import { amount } from '../work/words.js';
import { element } from './dom.js';

/** The ways that a stage adds up, each with its colour, name and cost. */
export function waysView(ways: readonly Way[]): Node[] {
  const items = ways.map(({ name, cost }, rank) => {
    const swatch = element('i', 'swatch way');
    swatch.style.background = WAY_COLOURS[rank];
    return element('li', 'term', swatch, name, element('b', '', amount(cost)));
  });
  return items.length > 0 ? [element('ul', 'ways', ...items)] : [];
}
