import { connect, type Grid, type Network, type Progress } from '../../src/index.js';
import { placeOf } from '../model/places.js';
import { labelsAsked, type Setup } from '../model/setup.js';
import { overlayOf, type Report } from './answer.js';
import { noNetwork } from './no-way.js';
import { amount, doors, namesOf, price } from './words.js';

/** Joins the setup's places. Where a proof takes time, `interim` gets a first network and then its progress. */
export function networkReport(
  grid: Grid,
  setup: Setup,
  hurry: boolean,
  interim: (report: Report) => void,
): Report {
  const places = labelsAsked(setup).map((label) => placeOf(setup, label));
  if (places.length < 2) {
    return {
      headline: 'Nothing to join',
      sentence: 'Add places to the map with the Place tool.',
      overlay: {},
    };
  }
  const first = connect(grid, places, { timeLimit: 0 });
  if (first === null) return noNetwork(grid, setup) as Report;
  const early = describeNetwork(setup, first);
  if (first.optimal || hurry) return early;
  const onProgress = (progress: Progress): void =>
    interim({
      ...early,
      ...boundOf(progress),
      sentence: `The network drawn costs ${amount(first.cost)}. Looking for a cheaper one, or a proof that there is none…`,
    });
  onProgress({ ...first, elapsed: 0 });
  return describeNetwork(setup, connect(grid, places, { onProgress }) ?? first);
}

function describeNetwork(setup: Setup, network: Network): Report {
  const { cost, lowerBound, optimal, paths, opened } = network;
  const verdict = optimal
    ? 'No network costs less.'
    : `It is not proved the cheapest, but none costs less than ${amount(lowerBound)}.`;
  return {
    headline: price(cost, opened.length),
    sentence: `Joining ${namesOf(labelsAsked(setup))} costs ${amount(cost)} and opens ${doors(opened.length)}. ${verdict}`,
    ...boundOf(network),
    overlay: overlayOf(setup.terrain, paths, opened),
  };
}

function boundOf({ cost, lowerBound }: Omit<Progress, 'elapsed'>): Pick<Report, 'facts' | 'progress'> {
  const proved = lowerBound < cost ? lowerBound / cost : 1;
  return {
    progress: { share: proved, name: 'Share of the cost that is proved to be needed' },
    facts: [
      ['Best found', amount(cost)],
      ['Lower bound', amount(lowerBound)],
      ['Gap', proved === 1 ? 'None' : `${Number((100 * (1 - proved)).toPrecision(2))}%`],
    ],
  };
}
