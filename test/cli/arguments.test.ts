import { expect, test } from 'vitest';
import { amount, legend } from '../../src/cli/arguments.js';
import { verdict } from '../../src/cli/verdict.js';

test('a legend takes every kind of meaning', () => {
  expect(legend('#=solid, +=1,~=friction:5,G=marker,%=toll:2+friction:.5,_=floor')).toEqual({
    '#': 'solid',
    '+': { toll: 1 },
    '~': { friction: 5 },
    G: 'marker',
    '%': { toll: 2, friction: 0.5 },
    _: 0,
  });
});

test("a legend's own punctuation can be a symbol", () => {
  expect(Object.keys(legend(',=1,==2, =3,-1=solid,🌲=4'))).toEqual([',', '=', ' ', '-1', '🌲']);
});

test.each(['#', '#solid,+=1', '#=wall', '#=-1', '#=', '#=1.2.3'])('a legend refuses %j', (text) => {
  expect(() => legend(text)).toThrow(/SYMBOL=MEANING|A symbol may be/);
});

test.each(['', '-1', '0x10', '1,5', '5s'])('an amount refuses %j', (text) => {
  expect(() => amount(text)).toThrow('0 or more');
});

test('the gap is rounded up, and never to nothing', () => {
  expect(verdict(449, 439, false)).toBe('cost 449, at most 2.3% above the best');
  expect(verdict(10201, 10000, false)).toContain('2.1%');
  expect(verdict(102, 100, false)).toContain(' 2%');
  expect(verdict(1e6 + 1, 1e6, false)).toContain('0.1%');
  expect(verdict(3, 0, false)).toBe('cost 3, not proven optimal');
  expect(verdict(3, 3, true)).toBe('cost 3, proven optimal');
});
