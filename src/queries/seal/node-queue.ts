/** First in, first out, in a ring that grows. */
export class NodeQueue {
  private ring = new Int32Array(16);
  private front = 0;
  length = 0;

  push(node: number): void {
    if (this.length === this.ring.length) {
      const longer = new Int32Array(Math.max(256, 2 * this.length));
      longer.set(this.ring.subarray(this.front));
      longer.set(this.ring.subarray(0, this.front), this.length - this.front);
      this.ring = longer;
      this.front = 0;
    }
    this.ring[(this.front + this.length++) & (this.ring.length - 1)] = node;
  }

  /** The queue must not be empty. */
  shift(): number {
    const node = this.ring[this.front];
    this.front = (this.front + 1) & (this.ring.length - 1);
    this.length--;
    return node;
  }
}
