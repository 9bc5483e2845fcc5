/** What a cell held. */
export interface OldCell {
  cell: number;
  toll: number;
  friction: number;
  elevation: number;
}

/** What a link cost in one direction; undefined where there was none. */
export interface OldLink {
  from: number;
  to: number;
  cost: number | undefined;
}

/** A point in a board's history, and the edit that came next, once there is one. */
export interface Moment {
  next: (Moment & { old: OldCell | OldLink }) | null;
}

/**
 * An undo log for the tasks that are under way. It points only forwards and the board holds only its end, so what no
 * task has yet to read is collected, and a task that is dropped leaves nothing behind.
 */
export class History {
  /** How many tasks have begun and not ended. With none, there is no need to record. */
  readers = 0;
  recorded = 0;
  now: Moment = { next: null };

  record(old: OldCell | OldLink): void {
    const edit = { old, next: null };
    this.now.next = edit;
    this.now = edit;
    this.recorded++;
  }
}
