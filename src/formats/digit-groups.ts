// How thousands separators look, in any table of numbers.

/** A number whose one mark may be for decimals or for thousands. */
export const TWO_READINGS: RegExp = /^[+\u2212-]?[1-9]\d{0,2}[.,]\d{3}$/;

/** A number whose digits are in threes. */
export const GROUPED: RegExp = /^[+\u2212-]?\d{1,3}([., '\u2019\u202f]\d{3})+([.,]\d+)?$/;

/** What to write instead of a number with two readings. */
export function bothReadings(number: string): string {
  return `could be ${number.replace(/[.,]/, '')} or ${number}0; write one of those`;
}
