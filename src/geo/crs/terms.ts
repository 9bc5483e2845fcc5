/** A PROJ string by its keys. A flag, such as `south`, has an empty value. */
export type Terms = Record<string, string | number | undefined>;

export function termsOf(definition: string): Terms {
  const terms = definition.split(/\s+/).filter(Boolean);
  const pairs = terms.map((term) => term.replace(/^\+/, '').split('='));
  return Object.fromEntries(pairs.map(([key, value = '']) => [key, value]));
}

/** The PROJ string of the terms that have a value. */
export function definitionOf(terms: Terms): string {
  return Object.entries(terms)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => (value === '' ? `+${key}` : `+${key}=${value}`))
    .join(' ');
}

/** The terms for an ellipsoid, or for a sphere if the inverse flattening is 0. */
export function shapeTerms(radius: number, inverseFlattening: number): Terms {
  return inverseFlattening === 0 ? { R: radius } : { a: radius, rf: inverseFlattening };
}

/** Degrees without the noise of having been radians. */
export function degreesOf(radians: number | undefined): number | undefined {
  return radians && Number(((radians * 180) / Math.PI).toPrecision(14));
}
