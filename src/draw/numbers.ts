/** A number for people: whole ones in full, others to `digits` digits but with all of their whole part. */
export function formatNumber(value: number, digits = 7): string {
  if (Number.isInteger(value)) return String(value);
  return String(Math.abs(value) >= 10 ** digits ? Math.round(value) : Number(value.toPrecision(digits)));
}
