/** Work between two looks at the time: well under a millisecond. */
const TICK = 2 ** 13;

class Stop extends Error {}

/**
 * Counts work, in units of about one arc visited. The solver takes every decision by this count and
 * never by the time, which can only stop it. So a run that ends in a proof is the same on any machine.
 */
export class Clock {
  work = 0;
  private nextTick = TICK;

  /** `goOn` is asked now and then, with the work so far. */
  constructor(private readonly goOn: (work: number) => boolean) {}

  /** Runs `job` to its end, or until `goOn` says no. */
  run(job: () => void): void {
    try {
      job();
    } catch (error) {
      if (!(error instanceof Stop)) throw error;
    }
  }

  spend(work: number): void {
    this.work += work;
    if (this.work < this.nextTick) return;
    this.nextTick = this.work + TICK;
    this.look();
  }

  /** Lets it stop in the middle of work that is counted afterwards. */
  look(): void {
    if (!this.goOn(this.work)) throw new Stop();
  }
}
