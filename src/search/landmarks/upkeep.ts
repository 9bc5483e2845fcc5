import type { Board } from '../../grid/board.js';
import { fieldEngine } from '../plan.js';
import type { Guide } from './guide.js';
import type { Landmarks } from './landmarks.js';

interface Renewal {
  step(milliseconds: number): boolean;
}

/** Slack may have taken this share of a trip's bound before the trip calls for new landmarks. */
const WORN = 0.05;

/** The bitboard takes no heuristic. */
export function takesBounds(board: Board): boolean {
  return fieldEngine(board, 'auto') !== 'bitboard';
}

/**
 * Keeps a board in landmarks. Where they are missing or worn, each trip gives half as long as it took to making new
 * ones, so no trip is much slower than it would be with none.
 */
export class Upkeep {
  private landmarks: Landmarks | null = null;
  private renewal: Renewal | null = null;
  /** A task keeps every later edit, so a renewal that no trip comes to finish is dropped after this many. */
  private lastEdit = 0;
  private readonly ground: Board;

  constructor(
    private readonly board: Board,
    private readonly startRenewal: () => Renewal,
  ) {
    this.ground = board.footprints?.ground ?? board;
  }

  replace(landmarks: Landmarks | null): void {
    this.landmarks?.close();
    this.landmarks = landmarks;
    this.dropRenewal();
  }

  guide(): Guide {
    let worn = false;
    return {
      catchUp: (edits) => {
        if (this.landmarks?.isSpent) {
          this.landmarks.close();
          this.landmarks = null;
        }
        return this.landmarks?.catchUp(edits) ?? true;
      },
      bounds: () => {
        const { landmarks } = this;
        worn = landmarks === null && takesBounds(this.board);
        if (landmarks === null) return undefined;
        const { extensions } = landmarks;
        return (sources, targets) => {
          // Potentials that are added later are for the board as another query saw it.
          if (landmarks.extensions !== extensions) return undefined;
          const bound = landmarks.between(sources.cells, targets);
          worn ||= bound !== undefined && bound.wear > WORN;
          return bound;
        };
      },
      repay: (took, deadline) => {
        if (worn && this.renewal === null) this.beginRenewal();
        const milliseconds = Math.min(took / 2, deadline - performance.now());
        if (milliseconds > 0) this.renewal?.step(milliseconds);
      },
    };
  }

  private beginRenewal(): void {
    const { history, shape, watchers } = this.ground;
    this.renewal = this.startRenewal();
    this.lastEdit = history.recorded + Math.max(2 ** 16, shape.size / 8);
    watchers.add(this.watch);
  }

  private readonly watch = (): void => {
    if (this.ground.history.recorded > this.lastEdit) this.dropRenewal();
  };

  private dropRenewal(): void {
    this.renewal = null;
    this.ground.watchers.delete(this.watch);
  }
}
