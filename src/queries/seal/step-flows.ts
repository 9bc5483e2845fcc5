import { grown } from '../../base/grow.js';

/** No record. Real ones count from 1, so that a new array needs no filling. */
const NO_RECORD = 0;

/** The flow along each step that has any, in a linked list for the cell that it enters. Most steps have none. */
export class StepFlows {
  private readonly firstRecords: Int32Array;
  private nextRecords = new Int32Array(8);
  /** For each record, the cell that its step leaves, and its flow. */
  private tails = new Int32Array(8);
  private amounts = new Float64Array(8);
  private recordCount = 1;
  private firstSpare = NO_RECORD;

  constructor(cells: number) {
    this.firstRecords = new Int32Array(cells);
  }

  flowAlong(from: number, to: number): number {
    return this.amounts[this.recordOf(from, to)];
  }

  flowInto(cell: number): number {
    let flow = 0;
    for (let record = this.firstRecords[cell]; record !== NO_RECORD; record = this.nextRecords[record])
      flow += this.amounts[record];
    return flow;
  }

  /** `amount` may be negative. A record whose flow comes to 0 is used again. */
  addFlow(from: number, to: number, amount: number): void {
    const record = this.recordOf(from, to) || this.newRecord(from, to);
    this.amounts[record] += amount;
    if (this.amounts[record] > 0) return;
    const { firstRecords, nextRecords } = this;
    if (firstRecords[to] === record) {
      firstRecords[to] = nextRecords[record];
    } else {
      let before = firstRecords[to];
      while (nextRecords[before] !== record) before = nextRecords[before];
      nextRecords[before] = nextRecords[record];
    }
    nextRecords[record] = this.firstSpare;
    this.firstSpare = record;
  }

  private recordOf(from: number, to: number): number {
    let record = this.firstRecords[to];
    while (record !== NO_RECORD && this.tails[record] !== from) record = this.nextRecords[record];
    return record;
  }

  private newRecord(from: number, to: number): number {
    let record = this.firstSpare;
    if (record === NO_RECORD) record = this.recordCount++;
    else this.firstSpare = this.nextRecords[record];
    if (record === this.tails.length) {
      // Small steps, once the records are much of the memory.
      const length = record + Math.max(256, Math.min(record, this.firstRecords.length >> 4));
      this.tails = grown(this.tails, length);
      this.nextRecords = grown(this.nextRecords, length);
      this.amounts = grown(this.amounts, length);
    }
    this.tails[record] = from;
    this.nextRecords[record] = this.firstRecords[to];
    this.firstRecords[to] = record;
    return record;
  }
}
