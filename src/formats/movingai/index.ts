export type { MapOptions } from '../text/options.js';
export type { ParsedMap } from '../text/read-rows.js';
export { parseMovingAiMap } from './map.js';
export { parseScenarios, type Scenario } from './scenarios.js';
