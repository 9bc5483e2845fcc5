/** The colours that mean the same in every picture. */
export const COLOURS = {
  paper: '#ffffff',
  ink: '#1f2430',
  solid: '#343b4a',
  path: '#d92b4b',
  opened: '#ffd23f',
  pin: '#1d5fd1',
  link: '#7b3fb8',
} as const;

/** For ranked routes: dark enough for a thin line on any ground, and unlike solid cells. */
const ROUTE_COLOURS = [
  COLOURS.path,
  '#0b63c5',
  '#a23fd0',
  '#f08c00',
  '#007a3d',
  '#00a3b4',
  '#7a4a12',
  '#f06eb8',
];

/** The colour of a route by its rank, from 0. Past the eighth they come round again. */
export function routeColour(rank: number): string {
  return ROUTE_COLOURS[rank % ROUTE_COLOURS.length];
}

/** Colours to blend between, from the lowest value to the highest. Friction begins with plain floor. */
export const RAMPS = {
  friction: ['#f4f1e8', '#c5d6a8', '#6f9468'],
  backdrop: ['#f4f4f4', '#a6a6a6'],
  toll: ['#e3c9a4', '#b98a5a', '#7a4f2c'],
  heat: ['#fff0a0', '#a8dc8c', '#46b5a7', '#3a7fbd', '#6a4fb0'],
} as const;

/** Colours that are told apart at a glance, light enough for labels, and neither grey nor a toll's brown. */
export const CATCHMENTS: readonly string[] = [
  '#8ec1ea',
  '#ffb066',
  '#8fd18a',
  '#f4a3c4',
  '#b39ddb',
  '#f7e370',
  '#4fb8ae',
  '#ee7f76',
  '#c6f0e6',
  '#a9b545',
  '#7b8fdc',
  '#cc76bd',
];

/** The red, green and blue of a `#rrggbb` colour. */
export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));
}

/** The colour `share` of the way along a ramp, for a share from 0 to 1. */
export function blend(ramp: readonly string[], share: number): string {
  const position = share * (ramp.length - 1);
  const stop = Math.min(Math.floor(position), ramp.length - 2);
  const [low, high] = [channelsOf(ramp[stop]), channelsOf(ramp[stop + 1])];
  const mixed = low.map((channel, index) =>
    Math.round(channel + (high[index] - channel) * (position - stop)),
  );
  return `#${mixed.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** `count` colours, evenly from one end of a ramp to the other. */
export function stepsOf(ramp: readonly string[], count: number): string[] {
  return Array.from({ length: count }, (_, step) => blend(ramp, step / (count - 1)));
}

/** The colours of a heat map and of its legend. */
export const HEAT_COLOURS: readonly string[] = stepsOf(RAMPS.heat, 64);
