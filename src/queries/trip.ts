import { checkWhole } from '../base/checks.js';
import type { Job } from '../base/job.js';
import type { Board } from '../grid/board.js';
import { type ReadPlace, readPlace } from '../grid/places.js';
import type { Place } from '../grid/types.js';
import type { Settings } from '../search/run.js';
import type { TripOptions } from './options.js';
import { type Question, questionOf } from './question.js';

/** Where a query with a target starts and ends. */
export interface Trip {
  from: ReadPlace;
  to: ReadPlace;
  reach: number;
}

export function tripQuestionOf<T>(
  ground: Board,
  from: Place,
  to: Place,
  options: TripOptions,
  job: (board: Board, settings: Settings, trip: Trip) => Job<T>,
): Question<T> {
  const { reach = 0 } = options;
  checkWhole('reach', reach, 0);
  const trip = { from: readPlace(ground, from, 'from'), to: readPlace(ground, to, 'to'), reach };
  const question = questionOf(ground, options, [trip.from, trip.to], (board, settings) =>
    job(board, settings, trip),
  );
  question.isTrip = true;
  return question;
}
