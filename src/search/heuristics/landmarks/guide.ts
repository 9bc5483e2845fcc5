import { type Job, QUANTUM } from '../../../base/job.js';
import { cached, type View } from '../../../grid/view.js';
import { drive, type Guide } from '../../driver.js';
import { type EngineEntry, fieldEngine } from '../../engines/choose.js';
import { Workspace } from '../../memory/workspace.js';
import type { Heuristic, Query, Search } from '../../search.js';
import { Landmarks } from './landmarks.js';
import { selectLandmarks } from './selection.js';

/** Slack may have taken this share of a trip's bound before the trip calls for new landmarks. */
const MOST_SLACK = 0.05;
/** A trip whose ends are within this many steps searches for this many pauses before it asks for a bound. */
const NEAR = 32;
const PATIENCE = 8;

/** The landmarks of one grid and one size, and the work on new ones if that has begun. */
interface Kept {
  landmarks: Landmarks | null;
  rebuilding: Job<void> | null;
}

const keptOf = /* @__PURE__ */ cached((_: View): Kept => ({ landmarks: null, rebuilding: null }));

/** Makes new landmarks for a snapshot, and drops any older work on some. */
export function* buildLandmarks(workspace: Workspace): Job<void> {
  const { view } = workspace;
  // The bitboard takes no heuristic.
  const potentials = fieldEngine(view, 'auto') === 'bitboard' ? null : yield* selectLandmarks(workspace);
  Object.assign(keptOf(view), { landmarks: potentials && new Landmarks(view, potentials), rebuilding: null });
}

/**
 * Guides one trip. Where the landmarks are missing or have too much slack, each trip gives half as much work as it took to
 * making new ones, so no trip is much slower than it would be with none. They only ever change a trip's time.
 */
export class LandmarkGuide implements Guide {
  private wantsNew = false;

  /** `view` is the trip's, but with nothing avoided, which could only make its ways dearer. */
  constructor(private readonly view: View) {}

  *solve(workspace: Workspace, query: Query, engine: EngineEntry): Job<Search | null> {
    // A short trip would not win back the asking.
    if (this.isNear(query)) {
      const unguided = engine.start(workspace, query);
      for (let pauses = 0; pauses < PATIENCE; pauses++) {
        if (unguided.advance(QUANTUM)) return unguided;
        yield;
      }
    }
    const search = engine.start(workspace, { ...query, bound: yield* this.boundFor(query) });
    if (search.advance(QUANTUM)) return search;
    const pauses = yield* drive(workspace, search, query);
    yield* this.rebuild(pauses);
    return pauses < 0 ? null : search;
  }

  private isNear({ sources, targets }: Query): boolean {
    const { shape } = this.view;
    const [source] = sources.cells;
    return (
      Math.abs(shape.x(source) - shape.x(targets[0])) + Math.abs(shape.y(source) - shape.y(targets[0])) <=
      NEAR
    );
  }

  private *boundFor({ sources, targets }: Query): Job<Heuristic | null> {
    if (sources.cells.length === 0) return null;
    const kept = keptOf(this.view);
    const { landmarks } = kept;
    const followed = landmarks !== null && (yield* unlessFaulty(landmarks.follow(this.view.snapshot())));
    const bound = followed ? landmarks.between(sources.cells, targets) : null;
    if (!followed && kept.landmarks === landmarks) kept.landmarks = null;
    this.wantsNew = bound === null || bound.slackShare > MOST_SLACK;
    return bound;
  }

  /** Works on new landmarks for half as many pauses as the trip took. */
  private *rebuild(pauses: number): Job<void> {
    const kept = keptOf(this.view);
    if (this.wantsNew) kept.rebuilding ??= unlessFaulty(buildLandmarks(new Workspace(this.view.snapshot())));
    for (let done = 0; 2 * done < pauses && kept.rebuilding !== null; done++) {
      const { rebuilding } = kept;
      // A slope function may ask a query of its own, which must not find this job while it runs.
      kept.rebuilding = null;
      if (!rebuilding.next().done) kept.rebuilding = rebuilding;
      yield;
    }
  }
}

/** A slope function may throw over ground that no trip comes near. That costs the landmarks, and must not fail the trip. */
function* unlessFaulty<T>(job: Job<T>): Job<T | undefined> {
  try {
    return yield* job;
  } catch {
    return undefined;
  }
}
