import { type Figure, squareRound } from './figures.js';
import { plainSpelling } from './font.js';
import type { Layout } from './layout.js';
import { COLOURS } from './palette.js';
import type { Room } from './room.js';
import type { Scene } from './scene.js';

export function pinMarks({ pins = [] }: Scene, layout: Layout, room: Room): Figure[] {
  const radius = Math.max(6 * layout.zoom, layout.cell * 0.4);
  const centres = pins.map(({ point }) => layout.centre(point));
  for (const centre of centres) room.reserve(squareRound(centre, 1.6 * radius));
  return [
    ...centres.map(
      (centre): Figure => ({ kind: 'disc', centre, radius: radius * 1.1, colour: COLOURS.paper }),
    ),
    ...centres.map((centre): Figure => ({ kind: 'disc', centre, radius: radius * 0.9, colour: COLOURS.pin })),
    ...pins.map(
      ({ label }, index): Figure => ({
        kind: 'text',
        text: radius < 8 ? '' : (plainSpelling(label) ?? ''),
        at: centres[index],
        anchor: 'middle',
        size: radius * 1.3,
        colour: COLOURS.paper,
      }),
    ),
  ];
}
