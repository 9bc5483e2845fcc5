import type { Board } from '../../grid/board.js';
import { StepsByWay } from '../../steps/steps.js';

/**
 * The scratch memory of one search at a time. A board keeps its workspaces between queries, and a query that
 * begins while another is under way gets one of its own. Each part is made on first use.
 */
export class Workspace {
  readonly derived = new Map<unknown, unknown>();
  /** An object of its own, so that a cache can watch it without keeping the board alive. */
  readonly lease = { active: false };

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

/** Lends `job` a workspace. Its parts are as some earlier job left them. */
export function withWorkspace<T>(board: Board, job: (workspace: Workspace) => T): T {
  const idle = idleOf(board);
  const workspace = idle.pop() ?? new Workspace(board);
  workspace.lease.active = true;
  try {
    return job(workspace);
  } finally {
    workspace.lease.active = false;
    idle.push(workspace);
  }
}
