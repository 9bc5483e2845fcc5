import { OUTSIDE } from '../model/setup.js';
import { indexOf, pointAt } from '../model/terrain.js';
import { type Note, type Overlay, type Report, shadingOf, type Way } from '../work/answer.js';
import { amount, listOf, nameOf, position, price } from '../work/words.js';
import { doorsOf, equation, isCheaper, type Plan, sumOf } from './plans.js';
import type { Prison } from './prison.js';

/** The words and the picture of each stage. Every number in a sentence is on the map: as a way's cost, or in a note. */
export class Stages {
  readonly #names: string[];
  /** `A and B`. */
  readonly #both: string;

  constructor(private readonly prison: Prison) {
    this.#names = prison.labels.map(nameOf);
    this.#both = listOf(this.#names.slice(0, 2));
  }

  field(rank: number): Report {
    const { grid, places, costs } = this.prison;
    const [name, place] = [this.#names[rank], places[rank]];
    const start = place === OUTSIDE ? this.prison.route(place, places[0]).path[0] : place;
    const inside = this.prison.escapes && place !== OUTSIDE ? ' without going outside' : '';
    const origin = place === OUTSIDE ? 'every opening in the border at once' : name;
    return {
      headline: `The field from ${name}`,
      sentence: `One search starts from ${origin}. Each number is the least that it costs to get to that cell${inside}. A door's number includes the door.`,
      overlay: { ...this.#heat(costs[rank]), ...this.#focus(indexOf(grid, start)) },
    };
  }

  apart(headline: string, alone: Plan): Report {
    const [first, second] = alone.ways.map(
      (way, rank) => `${this.#names[rank]} ${this.#arrives(way)} for ${amount(way.cost)}`,
    );
    const [shared] = doorsOf(this.prison, alone).shared;
    const twice = shared === undefined ? '' : ` That pays twice for the door at ${this.#at(shared)}.`;
    return {
      headline,
      sentence: `Alone, ${first}, and ${second}. Apart, they pay ${sumOf(alone)}.${twice}`,
      overlay: { ...this.#ways(alone), notes: [apartNote(alone, true)] },
    };
  }

  starts(sums: Float64Array, starts: Float64Array, met: Plan, alone: Plan): Report {
    const rest = sums.map((sum, cell) => (starts[cell] < Infinity ? Infinity : sum));
    const heat = { ...shadingOf(this.prison.grid, sums), costs: rest };
    return {
      headline: 'Where they could meet',
      sentence: `Each cell adds the two fields, with a door there counted once. Only the ringed sums are below the ${amount(alone.cost)} of going apart.`,
      overlay: { heat, waiting: starts, ...this.#focus(met.meeting), notes: [apartNote(alone)] },
    };
  }

  noStarts(sums: Float64Array, alone: Plan): Report {
    const least = sums.indexOf(sums.reduce((a, b) => Math.min(a, b)));
    if (sums[least] === Infinity) return this.#nowhere('Nowhere to meet', `both ${this.#both}`);
    return {
      headline: 'No meeting is worth it',
      sentence: `Each cell adds the two fields, with a door there counted once. No sum is below the ${amount(alone.cost)} of going apart.`,
      overlay: { ...this.#heat(sums), ...this.#focus(least), notes: [apartNote(alone)] },
    };
  }

  thirdSearch(costs: Float64Array, together: Plan): Report {
    const end = together.ways[2].labelled;
    const goal = this.prison.escapes ? `The cheapest exit, at ${this.#at(end)},` : this.#names[2];
    return {
      headline: 'One more search',
      sentence: `It starts from all those cells at once, each at its own sum. ${goal} comes to ${amount(together.cost)}.`,
      overlay: {
        ...this.#heat(costs),
        ...this.#focus(end),
        notes: [{ cell: end, text: `In all: ${amount(together.cost)}` }],
      },
    };
  }

  meeting(sums: Float64Array, plan: Plan, reason: string): Report {
    const { ways, meeting, repeated } = plan;
    const costs = listOf(ways.map(({ cost }, rank) => `${amount(cost)} from ${this.#names[rank]}`));
    const payers = ways.length === 2 ? 'Both' : 'All three';
    const door = repeated > 0 ? `. ${payers} paid for this door, but it opens only once` : '';
    return {
      headline: `Meet at ${this.#at(meeting)}`,
      sentence: `${reason} Getting here costs ${costs}${door}: ${sumOf(plan)}.`,
      overlay: { ...this.#heat(sums), ...this.#ways(plan), notes: [{ cell: meeting, text: sumOf(plan) }] },
    };
  }

  goingOn(costs: Float64Array, met: Plan, together: Plan): Report {
    const onward = together.ways[2];
    const goal = this.prison.escapes ? `the exit at ${this.#at(onward.labelled)}` : this.#names[2];
    const sum = equation([met.cost, onward.cost], 0, together.cost);
    const notes = [
      { cell: met.meeting, text: `Met: ${amount(met.cost)}` },
      { cell: onward.labelled, text: sum },
    ];
    return {
      headline: 'Go on together',
      sentence: `They pay ${amount(met.cost)} to meet, and ${amount(onward.cost)} more to reach ${goal}: ${sum}.`,
      overlay: { ...this.#heat(costs), ...this.#ways(together), notes },
    };
  }

  addition({ meeting }: Plan): Report {
    const [first, second, third] = this.prison.costs;
    const sums = first.map((cost, cell) => cost + second[cell] + third[cell]);
    const text = equation([first[meeting], second[meeting], third[meeting]], 0, sums[meeting]);
    return {
      headline: 'Add the three fields',
      sentence: `Each cell adds its costs from ${listOf(this.#names)}. At ${this.#at(meeting)} that is ${text}.`,
      overlay: { ...this.#heat(sums), ...this.#focus(meeting), notes: [{ cell: meeting, text }] },
    };
  }

  /** It takes the meeting cell for its example, or else the door with the least sum. Without a door, it is left out. */
  correction(sums: Float64Array, { meeting }: Plan): Report[] {
    const { prison } = this;
    const atDoors = sums.map((sum, cell) => (prison.toll(cell) > 0 ? sum : Infinity));
    const least = atDoors.reduce((a, b) => Math.min(a, b));
    if (least === Infinity) return [];
    const cell = prison.toll(meeting) > 0 ? meeting : atDoors.indexOf(least);
    const added = prison.costs.reduce((sum, costs) => sum + costs[cell], 0);
    const text = equation([added], 2 * prison.toll(cell), sums[cell]);
    return [
      {
        headline: 'Count each door once',
        sentence: `On a door, all three fields have paid its toll, but it opens only once. So the toll comes off twice: at ${this.#at(cell)}, ${text}.`,
        overlay: { ...this.#heat(sums), ...this.#focus(cell), notes: [{ cell, text }] },
      },
    ];
  }

  noSums(): Report {
    return this.#nowhere('Nothing to add', 'all three fields');
  }

  /** At least one of the plans is given. Where they tie, the prisoners go apart. */
  verdict(together: Plan | null, alone: Plan | null): Report {
    const meets = together !== null && (alone === null || isCheaper(together.cost, alone.cost));
    const best = (meets ? together : alone) as Plan;
    const notes: Note[] = alone ? [apartNote(alone, !meets)] : [];
    if (together)
      notes.push({
        cell: together.meeting,
        text: `Meeting: ${meets ? sumOf(together) : amount(together.cost)}`,
      });
    const ways = this.#ways(best);
    return {
      headline: price(best.cost, ways.opened.length),
      sentence: meets ? this.#whyTogether(best, alone) : this.#whyApart(best, together),
      overlay: { ...ways, notes },
    };
  }

  #whyTogether(together: Plan, alone: Plan | null): string {
    const goal = this.prison.escapes ? 'leave together' : `go on to ${this.#names[2]} together`;
    const saving = alone ? ` Apart they would pay ${amount(alone.cost)}.` : '';
    return `${this.#both} meet at ${this.#at(together.meeting)} and ${goal}, for ${sumOf(together)}. What they share is paid once.${saving}`;
  }

  #whyApart(alone: Plan, together: Plan | null): string {
    const deed = this.prison.escapes ? 'leave apart and meet outside' : `go to ${this.#names[2]} apart`;
    const other = together
      ? ` Meeting at ${this.#at(together.meeting)} costs ${amount(together.cost)}, which is no less.`
      : '';
    return `${this.#both} ${deed}, for ${sumOf(alone)}.${other}`;
  }

  #nowhere(headline: string, searches: string): Report {
    const [first, second] = this.prison.costs;
    const either = first.map((cost, cell) => Math.min(cost, second[cell]));
    return {
      headline,
      sentence: `No cell is reached by ${searches}: solid walls keep ${this.#both} apart. They can meet only outside.`,
      overlay: this.#heat(either),
    };
  }

  #arrives({ leaves, labelled }: Way): string {
    return leaves ? `gets out at ${this.#at(labelled)}` : `reaches ${this.#names[2]}`;
  }

  #at(cell: number): string {
    return position(pointAt(this.prison.grid, cell));
  }

  #heat(costs: Float64Array): Overlay {
    return { heat: shadingOf(this.prison.grid, costs) };
  }

  #focus(cell: number): Overlay {
    return { focus: { ...pointAt(this.prison.grid, cell), side: 1 } };
  }

  #ways(plan: Plan): { ways: Way[]; opened: Int32Array } {
    return { ways: plan.ways, opened: Int32Array.from(doorsOf(this.prison, plan).opened) };
  }
}

/** It has the terms too where their ways are drawn. */
function apartNote(alone: Plan, drawn = false): Note {
  return { text: `Apart: ${drawn ? sumOf(alone) : amount(alone.cost)}` };
}
