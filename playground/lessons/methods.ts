// The two Jailbreak methods, each as a list of stages.
import type { Grid } from '../../src/index.js';
import type { Setup } from '../model/setup.js';
import type { Report, Result } from '../work/answer.js';
import { noNetwork } from '../work/no-way.js';
import { methodRefusal } from './needs.js';
import { apart, gathering, goingOn, isCheaper } from './plans.js';
import { Prison } from './prison.js';
import { Stages } from './stages.js';

export function teachMethod(grid: Grid, setup: Setup): Result {
  const refusal = methodRefusal(setup);
  if (refusal !== null) return refusal;
  const report = noNetwork(grid, setup);
  if (report !== null) return { kind: 'report', report };
  const prison = new Prison(grid, setup);
  return { kind: 'stages', stages: setup.lesson === 'meet' ? meet(prison) : threeFields(prison) };
}

/** Method 1: two fields, and one more search from every cell where meeting could beat going alone. */
function meet(prison: Prison): Report[] {
  const tell = new Stages(prison);
  const alone = apart(prison);
  const opening = [tell.field(0), tell.field(1), tell.apart('Each alone', alone)];
  const sums = prison.sums(2);
  const starts = sums.map((sum) => (isCheaper(sum, alone.cost) ? sum : Infinity));
  const meeting = prison.bestMeeting(
    prison.sums(3).map((total, cell) => (starts[cell] < Infinity ? total : Infinity)),
  );
  if (meeting < 0) return [...opening, tell.noStarts(sums, alone), tell.verdict(null, alone)];
  const met = gathering(prison, 2, meeting);
  const together = goingOn(prison, met);
  const onward = prison.searchFrom(starts);
  return [
    ...opening,
    tell.starts(sums, starts, met, alone),
    tell.thirdSearch(onward, together),
    tell.meeting(sums, met, 'That cheapest way began here.'),
    tell.goingOn(onward, met, together),
    tell.verdict(together, alone),
  ];
}

/** Method 2: the least sum of three fields. The outside, which is no cell, is one more place to meet. */
function threeFields(prison: Prison): Report[] {
  const tell = new Stages(prison);
  const fields = [0, 1, 2].map((rank) => tell.field(rank));
  const alone = prison.escapes ? apart(prison) : null;
  const outside = alone ? [tell.apart('Or meet outside', alone)] : [];
  const sums = prison.sums(3);
  const meeting = prison.bestMeeting(sums);
  if (meeting < 0) return [...fields, tell.noSums(), ...outside, tell.verdict(null, alone)];
  const together = gathering(prison, 3, meeting);
  return [
    ...fields,
    tell.addition(together),
    ...tell.correction(sums, together),
    tell.meeting(sums, together, 'No cell has a lower sum.'),
    ...outside,
    tell.verdict(together, alone),
  ];
}
