import { type Cause, describeBarred, whyNoNetwork, whyNoRoute } from '../../src/explain/no-way.js';
import type { Grid } from '../../src/index.js';
import { placeOf } from '../model/places.js';
import { joins, labelsAsked, OUTSIDE, type Setup } from '../model/setup.js';
import type { Report } from './answer.js';
import { nameOf, namesOf, position } from './words.js';

/** Why the setup's places cannot be joined, or null if they can. */
export function noNetwork(grid: Grid, setup: Setup): Report | null {
  const places = labelsAsked(setup).map((label) => placeOf(setup, label));
  const cause = whyNoNetwork(grid, places);
  return cause && reportOf(setup, cause);
}

/** For a setup whose two ends no route joins, or whose field reaches no cell. */
export function noRoute(grid: Grid, setup: Setup): Report {
  return reportOf(setup, whyNoRoute(grid, placeOf(setup, setup.from), placeOf(setup, setup.to)));
}

function reportOf(setup: Setup, cause: Cause): Report {
  const place = placeOf(setup, labelsAsked(setup)[cause.place]);
  const culprit = (cause.buried || joins(setup)) && place !== OUTSIDE ? place : undefined;
  const cell = cause.barred[0]?.from ?? culprit;
  return {
    headline: 'No way through',
    sentence: sentenceOf(setup, cause),
    overlay: { focus: cell && { x: cell.x, y: cell.y, side: 1 } },
  };
}

/** What is at fault, and what would mend it. */
function sentenceOf(setup: Setup, { place, buried, barred }: Cause): string {
  const labels = labelsAsked(setup);
  const name = nameOf(labels[place]);
  if (buried && labels[place] === OUTSIDE) return 'The whole border is solid. Paint a door in it.';
  if (buried) return `${name} stands on a solid cell. Move it, or paint floor under it.`;
  const others = labels.filter((_, index) => index !== place);
  const rest = others.length > 2 ? 'the rest' : namesOf(others);
  if (barred.length === 0) {
    const deed = joins(setup) ? `cut ${name} off from ${rest}` : `leave no way from ${name} to ${rest}`;
    return `Solid walls ${deed}. Paint a door in one of the walls.`;
  }
  const unusable = joins(setup) && barred.some(({ oneWay }) => oneWay);
  return (
    `The way from ${name} to ${rest} is barred by ${describeBarred(barred, position)}. ` +
    `${unusable ? 'A network cannot use a one-way link. ' : ''}With the Link tool, drag a link that goes both ways there.`
  );
}
