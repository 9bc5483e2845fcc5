import { cutOffPlace } from '../../src/connect/cut-off.js';
import type { Grid } from '../../src/index.js';
import { placeOf } from '../model/places.js';
import { joins, labelsAsked, OUTSIDE, type Setup } from '../model/setup.js';
import { kindAt } from '../model/terrain.js';
import type { Report } from './answer.js';
import { nameOf, namesOf } from './words.js';

/** The label of a place that cannot be joined to the rest, if there is one. */
export function cutOff(grid: Grid, setup: Setup): string | undefined {
  const labels = labelsAsked(setup);
  const places = labels.map((label) => placeOf(setup, label));
  return labels[cutOffPlace(grid, places)];
}

/** For a question that has no answer: which place is at fault, and what would mend it. */
export function noWay(grid: Grid, setup: Setup): Report {
  const labels = labelsAsked(setup);
  const buried = labels.find((label) => {
    const place = placeOf(setup, label);
    return place !== OUTSIDE && kindAt(setup.terrain, place).toll === Infinity;
  });
  const culprit = buried ?? (joins(setup) ? cutOff(grid, setup) : undefined);
  const pin = setup.places.find(({ label }) => label === culprit);
  return {
    headline: 'No way through',
    sentence: buried
      ? `${buried} stands on a solid cell. Move it, or paint floor under it.`
      : `${obstacleOf(setup, culprit)}. Paint a door in one of the walls.${oneWayRemark(setup)}`,
    overlay: { focus: pin && { x: pin.x, y: pin.y, side: 1 } },
  };
}

function obstacleOf(setup: Setup, culprit: string | undefined): string {
  if (culprit === undefined) {
    const goal = setup.mode === 'field' ? 'any cell' : nameOf(setup.to);
    return `Solid walls leave no way from ${nameOf(setup.from)} to ${goal}`;
  }
  const others = labelsAsked(setup).filter((label) => label !== culprit);
  return `Solid walls cut ${nameOf(culprit)} off from ${others.length > 2 ? 'the rest' : namesOf(others)}`;
}

function oneWayRemark(setup: Setup): string {
  if (!setup.links.some(({ oneWay }) => oneWay)) return '';
  return joins(setup) ? ' A network cannot use a one-way link.' : ' A one-way link has no way back.';
}
