import { type Cache, cached, type View } from '../../grid/view.js';
import { GridSteps, type Way } from '../../steps/steps.js';

/** Whether a workspace is lent. It is an object of its own, so that a cache can watch it without keeping the grid alive. */
export type Lease = { active: boolean };

/**
 * The scratch memory of one query at a time. A grid keeps its workspaces between queries, and a query that
 * begins while another is under way gets one of its own. Each part is made on first use, and is as some earlier query left it.
 */
export class Workspace {
  readonly cache: Cache = new Map();
  readonly lease: Lease = { active: false };
  private readonly made: Record<Way, GridSteps | null> = { forwards: null, backwards: null, both: null };

  /** `view` is what the present query reads. */
  constructor(public view: View) {}

  steps(way: Way): GridSteps {
    const { view, made } = this;
    let steps = way === 'forwards' ? made.forwards : way === 'backwards' ? made.backwards : made.both;
    if (!steps?.fits(view)) {
      steps = new GridSteps(view, way);
      made[way] = steps;
    }
    steps.view = view;
    return steps;
  }
}

const idleOf = /* @__PURE__ */ cached((_: View): Workspace[] => []);

/** How many workspaces a grid keeps when many tasks have been under way at once. */
const MOST_IDLE = 8;

/** One that is never given back, as by a task that is dropped, is simply collected. */
export function borrowWorkspace(view: View): Workspace {
  const workspace = idleOf(view).pop() ?? new Workspace(view);
  workspace.view = view;
  workspace.lease.active = true;
  return workspace;
}

export function giveBack(workspace: Workspace): void {
  const idle = idleOf(workspace.view);
  workspace.lease.active = false;
  if (idle.length < MOST_IDLE) idle.push(workspace);
}

export function withWorkspace<T>(view: View, use: (workspace: Workspace) => T): T {
  const workspace = borrowWorkspace(view);
  try {
    return use(workspace);
  } finally {
    giveBack(workspace);
  }
}
