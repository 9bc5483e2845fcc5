import type { Sources } from '../../grid/places.js';
import type { Flood } from '../../search/flood.js';

/** Which targets are walled off from which sources, as far as floods have shown. One flood serves many pairs. */
export class Islands {
  /** For a target whose island is known, whether each source has a cell on it. */
  private readonly visitors: (readonly boolean[] | undefined)[] = [];

  constructor(
    private readonly sources: readonly Sources[],
    private readonly targets: readonly (readonly number[])[],
  ) {}

  separate(from: number, to: number): boolean {
    return this.visitors[to]?.[from] === false;
  }

  /** Takes in a flood that has run dry. */
  add(flood: Flood): void {
    const isFlooded = (cell: number): boolean => flood.has(cell);
    const visitors = this.sources.map(({ cells }) => cells.some(isFlooded));
    this.targets.forEach((cells, to) => {
      if (cells.every(isFlooded)) this.visitors[to] = visitors;
    });
  }
}
