// The two Jailbreak methods, told from the plans that `connect` itself makes.

import { connectSettingsOf } from '../../src/connect/options.js';
import { terminalsOf } from '../../src/connect/terminals.js';
import { beforeToll } from '../../src/connect/three/links.js';
import type { Meet } from '../../src/connect/three/meet.js';
import { type Method, planFor } from '../../src/connect/three/plan.js';
import type { ThreeFields } from '../../src/connect/three/three-fields.js';
import { walksOf } from '../../src/connect/three/walks.js';
import { count } from '../../src/formats/lines.js';
import type { Board } from '../../src/grid/board.js';
import { boardOf } from '../../src/grid/grid.js';
import { connect, type Grid } from '../../src/index.js';
import { placeOf } from '../model/places.js';
import { labelsAsked, type Setup } from '../model/setup.js';
import { pointAt } from '../model/terrain.js';
import { measure, type Overlay, type Report, type Result, remark } from '../work/answer.js';
import { describeNetwork } from '../work/network.js';
import { amount, nameOf, noWay, position } from '../work/words.js';

interface Telling {
  grid: Grid;
  board: Board;
  names: string[];
  /** The plan's fields, row-major. */
  fields: Float64Array[];
  /** Where the ways meet, or -1 if a chain is as cheap. */
  meeting: number;
}

export function stagesOf(grid: Grid, setup: Setup, method: Method): Result {
  const board = boardOf(grid);
  const labels = labelsAsked(setup);
  const places = labels.map((label) => placeOf(setup, label));
  const terminals = terminalsOf(board, places);
  const settings = connectSettingsOf(board, {}, 3).search;
  const plan = places.length === 3 ? planFor(board, terminals, method, settings) : null;
  if (plan?.cost === Infinity) return { kind: 'report', report: noWay(setup) };
  if (plan === null || plan.method === 'direct') {
    return remark(
      'Three places needed',
      'This method joins three different places, such as two prisoners and the outside.',
    );
  }
  const telling: Telling = {
    grid,
    board,
    names: terminals.map(({ index }) => nameOf(labels[index])),
    fields: plan.fields.map((costs) => costs.toArray()),
    meeting: walksOf(board, terminals, plan, settings).meeting,
  };
  const network = connect(grid, places, { method });
  const { headline, sentence, overlay } = network ? describeNetwork(setup, network) : noWay(setup);
  const stages = plan.method === 'meet' ? meetStages(plan, telling) : threeFieldStages(plan, telling);
  const focus = focusOn(board, telling.meeting);
  return { kind: 'stages', stages: [...stages, { headline, sentence, overlay: { ...overlay, focus } }] };
}

function heatOf({ grid }: Telling, costs: Float64Array): Overlay {
  const { least, most } = measure(grid, costs);
  return { heat: { costs, least, most } };
}

const focusOn = ({ shape }: Board, cell: number): Overlay['focus'] =>
  cell < 0 ? undefined : { ...shape.point(cell), side: 1 };

function fieldStage(telling: Telling, rank: number): Report {
  const { names, fields } = telling;
  return {
    headline: `The field from ${names[rank]}`,
    sentence: `One search from ${names[rank]} gives every cell the least cost of getting there.`,
    overlay: heatOf(telling, fields[rank]),
  };
}

/** The sum at a meeting cell, term by term. What is subtracted is whatever the plan left out. */
function sumAt({ board, names, fields }: Telling, cell: number, ways: number, cost: number): Report {
  const terms = fields.slice(0, ways).map((costs) => costs[board.shape.index(cell)]);
  const repeated = board.toll(cell) > 0 ? terms.reduce((sum, term) => sum + term) - cost : 0;
  const where = position(board.shape.point(cell));
  const sum = `${terms.map(amount).join(' + ')}${repeated > 0 ? ` − ${amount(repeated)}` : ''} = ${amount(cost)}`;
  // A field that starts on a door has not paid for it.
  const payers = terms.includes(0) ? 'two' : ways === 2 ? 'both' : 'all three';
  return {
    headline: `Meet at ${where}`,
    sentence:
      repeated > 0
        ? `This cell is a door: ${payers} fields paid for it, but it is opened only once, so ${sum}.`
        : `No door is counted twice on this cell, so nothing is subtracted: ${sum}.`,
    facts: [
      ...terms.map((term, rank) => [`From ${names[rank].replace('the ', '')}`, amount(term)] as const),
      ['Subtracted', amount(repeated)],
    ],
    overlay: { focus: focusOn(board, cell) },
  };
}

function chainStage({ chain, cost }: Meet | ThreeFields, overlay: Overlay): Report {
  const [first, second] = chain.links.map((link) => amount(link.cost));
  const verdict =
    chain.cost === cost ? 'which no meeting beats' : `so meeting, at ${amount(cost)}, is better`;
  return {
    headline: 'Or never meet',
    sentence: `Two separate ways, joined only through one of the places, cost ${first} + ${second} = ${amount(chain.cost)}, ${verdict}.`,
    overlay,
  };
}

function threeFieldStages(plan: ThreeFields, telling: Telling): Report[] {
  const { board, grid, fields } = telling;
  const [first, second, third] = fields;
  const sums = heatOf(
    telling,
    first.map((cost, index) => cost + second[index] + third[index]),
  );
  const stages = [0, 1, 2].map((rank) => fieldStage(telling, rank));
  stages.push({
    headline: 'Add the three fields',
    sentence:
      'Each sum is the cost of three ways meeting on that cell, except that a door there is counted three times.',
    overlay: sums,
  });
  const corrected = heatOf(
    telling,
    first.map((_, index) => {
      const { x, y } = pointAt(grid, index);
      const cell = board.shape.cell(x, y);
      const toll = board.toll(cell);
      return board.isOpen(cell)
        ? fields.reduce((sum, costs) => sum + beforeToll(costs[index], toll), toll)
        : Infinity;
    }),
  );
  stages.push({
    headline: 'Count each door once',
    sentence:
      'A door opened by one is open for all, so its toll comes off its sum twice, and the least sum left is the place to meet.',
    overlay: corrected,
  });
  if (plan.star.cell >= 0) {
    const meeting = sumAt(telling, plan.star.cell, 3, plan.star.cost);
    stages.push({ ...meeting, overlay: { ...corrected, ...meeting.overlay } });
  }
  return [...stages, chainStage(plan, corrected)];
}

function meetStages(plan: Meet, telling: Telling): Report[] {
  const { board, names, fields, meeting } = telling;
  const { cells, costs } = plan.together.from;
  const waiting = new Float64Array(fields[0].length).fill(Infinity);
  for (const [rank, cell] of cells.entries()) waiting[board.shape.index(cell)] = costs[rank];
  const stages = [fieldStage(telling, 0), fieldStage(telling, 1)];
  stages.push({
    headline: 'Where they could meet',
    sentence: `On ${count(cells.length, 'cell')}, the two fields, with a door there counted once, add up to less than the ${amount(plan.chain.cost)} that separate ways cost.`,
    overlay: { waiting },
  });
  if (cells.length > 0) {
    stages.push({
      headline: 'Go on together',
      sentence: `One more search starts from all those cells, each at its own cost, and looks for ${names[2]}.`,
      overlay: heatOf(telling, fields[2]),
    });
  }
  if (meeting >= 0) {
    const sum = sumAt(telling, meeting, 2, costs[cells.indexOf(meeting)]);
    stages.push({ ...sum, overlay: { ...heatOf(telling, fields[2]), ...sum.overlay } });
  }
  return [...stages, chainStage(plan, heatOf(telling, fields[2]))];
}
