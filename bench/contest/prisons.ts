import { type FamilyName, seeded, tollsOf } from '../../playground/maps/families.js';

const SIDE = 100;

/** A map with two prisoners, inside `rings` rings of doors. */
export function prison(family: FamilyName, seed: number, rings = 0): string {
  const symbols = Array.from(tollsOf(family, SIDE, seed), (toll): string => '.#'[toll] ?? '*');
  const depth = (place: number): number => Math.min(place, SIDE - 1 - place);
  symbols.forEach((_, cell) => {
    if (Math.min(depth(cell % SIDE), depth(Math.floor(cell / SIDE))) < rings) symbols[cell] = '#';
  });
  const random = seeded(-seed);
  for (let placed = 0; placed < 2; ) {
    const cell = Math.floor(random() * symbols.length);
    if (symbols[cell] !== '.') continue;
    symbols[cell] = '$';
    placed++;
  }
  return symbols.join('').replace(new RegExp(`.{${SIDE}}`, 'g'), '$&\n');
}

/** The contest's input for such maps. */
export function jailbreakInput(maps: string[]): string {
  return `${maps.length}\n${maps.map((map) => `${SIDE} ${SIDE}\n${map}`).join('')}`;
}
