import type { Job } from '../base/job.js';
import type { Board } from '../grid/board.js';
import type { Range } from '../grid/extremes.js';
import { type Footprints, footprintsOf } from '../grid/footprints.js';
import type { Snapshot } from '../grid/snapshot.js';
import { type Guide, guides } from '../search/landmarks/guide.js';
import { ignore } from './options.js';
import type { Question } from './question.js';

/** How many edits the footprints or the landmarks follow between two pauses. */
const EDITS = 16;

/**
 * A question being worked on. While it works, the board is as the question sees it: turned back to its snapshot, if it
 * has one, and with what it avoids solid. The caller's own code only ever sees the board as it is.
 */
export class Inquiry<T> {
  /** Set once it has ended. */
  ended: { result: T } | null = null;
  readonly guide: Guide | null;
  private readonly footprints: Footprints | null;
  /** The board that is searched, and its cells that are avoided. */
  private readonly board: Board;
  private readonly blocked: readonly number[];
  private job: Job<T> | undefined;
  /** How many steps have ended while it was catching up. */
  private delays = 0;

  constructor(
    private readonly question: Question<T>,
    private readonly paused: boolean,
    private readonly snapshot: Snapshot | null = null,
  ) {
    const { ground, size, avoided, isTrip } = question;
    const footprints = size > 1 ? footprintsOf(ground, size) : null;
    this.footprints = footprints;
    this.board = footprints?.board ?? ground;
    this.blocked = footprints === null ? avoided : avoided.flatMap((cell) => footprints.over(cell));
    this.guide = isTrip ? (guides.get(ground)?.(this.board) ?? null) : null;
  }

  /** Works until it ends, the clock passes `deadline` or it has reported progress, and always does something. */
  advance(deadline: number): void {
    const { question, snapshot, board } = this;
    const { ground } = question;
    const changes = snapshot !== null || board !== ground || this.blocked.length > 0;
    const before = [ground.pinned, board.pinned];
    const range: Range | null = changes ? (snapshot?.range ?? ground.frictionRange) : ground.pinned;
    ground.pinned = range;
    board.pinned = range;
    snapshot?.swap();
    let share: number | undefined;
    try {
      if (this.catchUp(deadline)) share = this.work(deadline);
    } finally {
      snapshot?.swap();
      [ground.pinned, board.pinned] = before;
    }
    if (share !== undefined) question.settings.onProgress(share);
  }

  /** Gives back what its job has leased. */
  abandon(): void {
    if (this.ended === null) this.job?.return(undefined as T);
  }

  /** Has what is made from the ground follow it. False if the time ran out first. */
  private catchUp(deadline: number): boolean {
    // A search under way keeps the bound that it has.
    const followers = this.job === undefined ? [this.footprints, this.guide] : [this.footprints];
    // Each swap gives them the same edits again, and other queries may give them more between two steps.
    const again = 2 * (this.snapshot?.size ?? 0) * this.question.size ** 2 + this.delays;
    for (const follower of followers) {
      for (let edits = EDITS + again; follower?.catchUp(edits) === false; edits = EDITS) {
        if (!isPast(deadline)) continue;
        this.delays++;
        return false;
      }
    }
    return true;
  }

  /** Returns the share to report, if that is why it stopped. */
  private work(deadline: number): number | undefined {
    const { question, board } = this;
    const { settings } = question;
    this.job ??= question.job(
      board,
      this.guide ? { ...settings, boundFor: this.guide.bounds() } : settings,
      this.paused,
    );
    const uncover = board.cover(this.blocked);
    try {
      do {
        const next = this.job.next();
        if (next.done) this.ended = { result: next.value };
        else if (next.value !== undefined && settings.onProgress !== ignore) return next.value;
      } while (this.ended === null && !isPast(deadline));
      return undefined;
    } finally {
      uncover();
    }
  }
}

export function isPast(deadline: number): boolean {
  return deadline < Infinity && performance.now() >= deadline;
}
