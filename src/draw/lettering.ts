import { widthOf } from './font.js';
import type { ShownPlace } from './scene.js';

/** A user's text as a kind of picture writes it, or undefined if it cannot. */
export type Lettering = (text: string) => string | undefined;

/** Of labels and legends, in pixels at the usual size. */
export const TEXT_SIZE = 14;
const LONGEST_NAME = 40;
/** The viewer of an SVG chooses its font, which may be this much wider than ours. */
const WIDER_FONTS = 1.15;

/** `text` on one line, without the characters that XML forbids or that have no shape. */
export function printable(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/gu, '')
    .trim();
}

/** What a place is called in a picture: its name, cut short if need be, or else its number from 1. */
export function nameOf(places: readonly ShownPlace[], index: number, spell: Lettering): string {
  const characters = [...(spell(places[index]?.name ?? '') ?? String(index + 1))];
  return characters.length > LONGEST_NAME
    ? `${characters.slice(0, LONGEST_NAME - 3).join('')}...`
    : characters.join('');
}

/** The width to keep free for some text. */
export function roomFor(text: string, size: number): number {
  return WIDER_FONTS * widthOf(text, size);
}
