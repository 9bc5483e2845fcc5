import { Heap } from '../queues/heap.js';
import { ChunkLists } from './chunk-lists.js';

/** Buckets in a band of cost. */
export const BAND = 512;

/**
 * Buckets for one band of cost, given out a run of cells at a time. As in `Buckets`, a step too short to
 * leave its bucket goes through a heap, so that no cell is expanded more than twice a bucket.
 */
export class BandQueue {
  readonly lists = new ChunkLists(BAND);
  /** The present run is `lists.pool` from `head` to just before `end`. */
  head = 0;
  end = 0;
  private readonly heap = new Heap();
  private readonly perWidth: number;
  private start = 0.5;
  private bucket = -1;
  /** No waiting cell costs less. */
  private floor = -Infinity;

  constructor(private readonly width: number) {
    this.perWidth = 1 / width;
  }

  /** Begins a band, once the last has been emptied. */
  open(start: number): void {
    this.start = start;
    this.bucket = -1;
  }

  seed(cost: number, cell: number): void {
    this.lists.reserve();
    this.push(cost, cell);
  }

  /** Adds a cell of the band. There is room for eight from each cell of a run. */
  push(cost: number, cell: number): void {
    const ahead = (cost - this.start) * this.perWidth;
    const bucket = ahead < BAND ? ahead | 0 : BAND - 1;
    if (bucket === this.bucket && cost > this.floor) this.heap.push(cost, cell);
    else this.lists.add(bucket, cell);
  }

  /** Drops the present run and finds the next. False when the band is empty. */
  nextRun(): boolean {
    const { lists, heap } = this;
    if (this.bucket >= 0) lists.dropRun(this.bucket, this.end);
    lists.reserve();
    while (this.bucket < 0 || lists.heads[this.bucket] === lists.tails[this.bucket]) {
      if (heap.size > 0) {
        lists.add(this.bucket, heap.pop());
        this.floor = heap.floor;
      } else {
        if (++this.bucket === BAND) return false;
        this.floor = this.start + this.bucket * this.width;
      }
    }
    this.head = lists.heads[this.bucket];
    this.end = lists.runEnd(this.bucket);
    return true;
  }
}
