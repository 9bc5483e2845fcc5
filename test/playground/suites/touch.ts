import { expect, test } from 'vitest';
import { example } from '../setups.js';
import { exported, press, shows, spots, teach, touch } from '../support.js';

/** `phone` are the browser's options for a screen of 320 x 568. */
export function touchSuite(visit, phone) {
  test('works by touch on a phone: taps, strokes, a pinch, and a swipe in a lesson', async () => {
    const page = await visit({ ...phone, map: example('Jailbreak') });
    const spot = await spots(page);
    const rows = async () =>
      (await exported(page))
        .split('\n')
        .slice(1, 6)
        .map((row) => row.slice(0, 15));

    // A cell is smaller than a finger here, and the mark of A, at 2,2, reaches into its neighbours.
    await touch(page, [spot(3, 2)]);
    await touch(page, [spot(7, 1), spot(8, 1), spot(9, 1)]);
    await press(page, 'Place');
    await touch(page, [spot(8, 3)]);
    await touch(page, [spot(8, 3), spot(6, 4), spot(4, 4)]);
    await touch(page, [spot(2, 2.7)]);

    // The fingers end four times as far apart, and the cell between them stays where it is.
    await press(page, 'Floor');
    await touch(page, [spot(10, 5), spot(8, 5), spot(4, 5)], [spot(14, 5), spot(16, 5), spot(20, 5)]);
    await press(page, 'Solid');
    await touch(page, [spot(16, 5)]);

    await teach(page, 'heap');
    await touch(page, [spot(5, 3), spot(12, 5), spot(20, 7)]);
    await shows(page, '#follow[aria-disabled=false]', 'Follow');
    expect(await rows()).toEqual([
      '*.....*###*...*',
      '*..#..#...#...#',
      '*.....*...*...*',
      '*...C.**.*****#',
      '***#***...#..*.',
    ]);
  });
}
