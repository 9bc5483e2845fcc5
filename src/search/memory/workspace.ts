import type { Job } from '../../base/job.js';
import type { Board } from '../../grid/board.js';
import { StepsByWay } from '../../steps/steps.js';

/** Whether a workspace is lent, and whether its job is between two slices. */
export type Lease = { active: boolean; paused: boolean };

/**
 * The scratch memory of one search at a time. A board keeps its workspaces between queries, and a query that
 * begins while another is under way gets one of its own. Each part is made on first use.
 */
export class Workspace {
  readonly derived = new Map<unknown, unknown>();
  /** An object of its own, so that a cache can watch it without keeping the board alive. */
  readonly lease: Lease = { active: false, paused: false };
  /** Called when its job goes on after a pause. */
  readonly onResume: (() => void)[] = [];

  readonly steps: StepsByWay;

  constructor(readonly board: Board) {
    this.steps = new StepsByWay(board);
  }
}

/** Makes one value for each owner, on first use. The value is collected with its owner. */
function perOwner<Owner extends Board | Workspace, T>(make: (owner: Owner) => T): (owner: Owner) => T {
  return (owner) => {
    let value = owner.derived.get(make) as T | undefined;
    if (value === undefined) {
      value = make(owner);
      owner.derived.set(make, value);
    }
    return value;
  };
}

export const perBoard: <T>(make: (board: Board) => T) => (board: Board) => T = perOwner;
export const perWorkspace: <T>(make: (workspace: Workspace) => T) => (workspace: Workspace) => T = perOwner;

const idleOf = /* @__PURE__ */ perBoard((): Workspace[] => []);

/** How many workspaces a board keeps when many tasks have been under way at once. */
const MOST_IDLE = 8;

/** Lends `use` a workspace. Its parts are as some earlier search left them. */
export function withWorkspace<T>(board: Board, use: (workspace: Workspace) => T): T {
  const workspace = lease(board);
  try {
    return use(workspace);
  } finally {
    giveBack(workspace);
  }
}

/** The same for a job. One that is dropped part way is collected with its workspace. */
export function* inWorkspace<T>(board: Board, use: (workspace: Workspace) => Job<T>): Job<T> {
  const workspace = lease(board);
  let job: Job<T> | undefined;
  try {
    job = use(workspace);
    for (;;) {
      const next = job.next();
      if (next.done) return next.value;
      workspace.lease.paused = true;
      yield next.value;
      workspace.lease.paused = false;
      for (const resume of workspace.onResume) resume();
    }
  } finally {
    job?.return(undefined as T);
    giveBack(workspace);
  }
}

function lease(board: Board): Workspace {
  const workspace = idleOf(board).pop() ?? new Workspace(board);
  workspace.lease.active = true;
  return workspace;
}

function giveBack(workspace: Workspace): void {
  const idle = idleOf(workspace.board);
  workspace.lease.active = false;
  workspace.lease.paused = false;
  if (idle.length < MOST_IDLE) idle.push(workspace);
}
