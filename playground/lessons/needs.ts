// What to change where a lesson cannot be given, in the words of the page's own tools and settings.
import { count } from '../../src/formats/lines.js';
import { labelsAsked, type Setup } from '../model/setup.js';
import { kindAt, PLAIN } from '../model/terrain.js';
import { type Result, remark } from '../work/answer.js';
import { capital, listOf, namesOf } from '../work/words.js';

const DEMANDS = {
  deque: 'The deque needs every step to cost 0 or 1.',
  bitboard: 'The bitboard knows only free floor, doors with a toll of 1 and solid walls, with 4 moves.',
};

/** For an engine that the library has refused to run on this setup. */
export function engineRefusal(setup: Setup, engine: keyof typeof DEMANDS): Result {
  const { cells, tolls, frictions } = setup.terrain;
  const kinds = [...new Set(cells)].filter((kind) => tolls[kind] < Infinity);
  const changes = [
    engine === 'bitboard' && setup.moves !== 4 && 'set Moves to 4',
    setup.friction !== 0 && 'set the cost of a step on floor to 0',
    kinds.some((kind) => frictions[kind] !== PLAIN && frictions[kind] !== 0) && 'paint floor over the mud',
    kinds.some((kind) => tolls[kind] !== 0 && tolls[kind] !== 1) && 'give every door a toll of 1',
    setup.links.length > 0 && 'remove the links',
  ].filter((change) => change !== false);
  if (changes.length === 0) {
    return remark(
      'Not in this browser',
      "The bitboard needs WebAssembly, which is turned off here. Choose the deque or Dijkstra's heap.",
    );
  }
  return remark(
    'Not for this map',
    `${DEMANDS[engine]} ${capital(listOf(changes))}. Or choose Dijkstra's heap, which serves every map.`,
  );
}

/** Null where the Jailbreak methods can be told. */
export function methodRefusal(setup: Setup): Result | null {
  const labels = labelsAsked(setup);
  if (labels.length !== 3) {
    const present = labels.length === 0 ? 'none' : `${labels.length}: ${namesOf(labels)}`;
    return remark(
      labels.length > 3 ? 'Too many places' : 'Too few places',
      `This method joins exactly three, and the map has ${present}. ${placesAdvice(setup, labels.length - 3)}`,
    );
  }
  if (setup.links.some(({ oneWay }) => oneWay)) {
    return remark(
      'Not with one-way links',
      'This method adds up ways that can be walked in either direction. Remove the one-way links with the Link tool.',
    );
  }
  // The lesson clears the door under a place, which would let diagonal steps pass its corners.
  const onDoor = setup.places.find((pin) => kindAt(setup.terrain, pin).toll > 0);
  if (onDoor && setup.moves >= 8 && kindAt(setup.terrain, onDoor).toll < Infinity) {
    return remark(`${onDoor.label} stands on a door`, 'Move it, paint floor under it, or set Moves to 4.');
  }
  return null;
}

function placesAdvice({ outside }: Setup, surplus: number): string {
  const change = `${surplus > 0 ? 'Remove' : 'Add'} ${count(Math.abs(surplus), 'place')} with the Place tool`;
  if (surplus === 1 && outside) return `${change}, or untick "Join the outside too".`;
  return surplus === -1 && !outside ? `${change}, or tick "Join the outside too".` : `${change}.`;
}
