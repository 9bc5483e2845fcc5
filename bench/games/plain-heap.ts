/** The binary heap of the baselines in JavaScript, with room for all that they will push. */
export class PlainHeap {
  size = 0;
  private readonly keys: Float64Array;
  private readonly cells: Int32Array;

  constructor(room: number) {
    this.keys = new Float64Array(room);
    this.cells = new Int32Array(room);
  }

  push(key: number, cell: number): void {
    const { keys, cells } = this;
    let hole = this.size++;
    while (hole > 0 && keys[(hole - 1) >> 1] > key) {
      keys[hole] = keys[(hole - 1) >> 1];
      cells[hole] = cells[(hole - 1) >> 1];
      hole = (hole - 1) >> 1;
    }
    keys[hole] = key;
    cells[hole] = cell;
  }

  pop(): number {
    const { keys, cells } = this;
    const first = cells[0];
    const last = --this.size;
    let hole = 0;
    for (let child = 1; child < last; child = 2 * hole + 1) {
      if (keys[child + 1] < keys[child]) child++;
      if (keys[last] <= keys[child]) break;
      keys[hole] = keys[child];
      cells[hole] = cells[child];
      hole = child;
    }
    keys[hole] = keys[last];
    cells[hole] = cells[last];
    return first;
  }
}
