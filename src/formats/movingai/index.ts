export type { MapOptions } from '../text/parse-map.js';
export type { ParsedMap } from '../text/read-rows.js';
export { parseMovingAiMap } from './map.js';
export { parseScenarios, type Scenario } from './scenarios.js';
