export { InputError } from './base/checks.js';
export { connect } from './connect/connect.js';
export type { Network } from './connect/network.js';
export type { ConnectOptions, Progress } from './connect/options.js';
export type { Method } from './connect/three/plan.js';
export type { Legend } from './formats/text/legend.js';
export type { MapOptions } from './formats/text/options.js';
export { parseMap } from './formats/text/parse-map.js';
export type { Question } from './formats/text/question.js';
export type { ParsedMap } from './formats/text/read-rows.js';
export { Grid } from './grid/grid.js';
export type { Source } from './grid/places.js';
export type {
  Area,
  Cell,
  CellSize,
  CellWithElevation,
  Charge,
  Corners,
  GridOptions,
  Layer,
  Layers,
  Link,
  LinkOptions,
  MoveOptions,
  Moves,
  Place,
  Point,
  Region,
  RowsOptions,
  Slope,
  SlopeTable,
  Stagger,
  Wrap,
} from './grid/types.js';
export { type AlternativesOptions, alternatives } from './queries/alternatives/index.js';
export { type Corridor, corridor } from './queries/corridor.js';
export type { Route } from './queries/describe-route.js';
export { type FieldOptions, field } from './queries/field.js';
export type { Field } from './queries/kept-field.js';
export { leastCost } from './queries/least-cost.js';
export { type MatrixOptions, matrix } from './queries/matrix/index.js';
export type { SearchOptions, TripOptions } from './queries/options.js';
export { prepare } from './queries/prepare.js';
export { type Regions, regions } from './queries/regions/index.js';
export { type RouteOptions, route } from './queries/route.js';
export { type Seal, type SealOptions, seal } from './queries/seal/index.js';
export { type Straightened, straighten } from './queries/straighten.js';
export type { Task } from './queries/task.js';
export { type TradeOffOptions, tradeOffs } from './queries/trade-offs/index.js';
export type { Engine } from './search/engines/choose.js';
