import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addDays, dateOf, isDate } from '../../../src/engine/calendar.ts';
import { dailySeed } from '../../../src/engine/daily.ts';
import { playOf, streakOf } from '../../../src/engine/streak.ts';
import { travelWithout } from '../../../src/engine/travel.ts';
import { yearOfSeeds } from '../games/dailies.ts';

/** A moment from a local time with its offset, such as 2027-03-28T23:30+02:00. */
function moment(local) {
  const [, sign, hours, minutes] = /([+-])(\d\d):(\d\d)$/.exec(local);
  return { at: Date.parse(local), zone: Number(`${sign}${hours * 60 + Number(minutes)}`) };
}
const played = (local, date = local.slice(0, 10)) => ({ date, ...moment(local) });
const EVERY_DAY = [{ from: '1970-01-01', weekdays: [0, 1, 2, 3, 4, 5, 6] }];

/** Each round is begun and finished at one moment. */
const streak = (dailies, now, travel = EVERY_DAY) =>
  streakOf(
    dailies.map((daily) => playOf(daily, daily)),
    travel,
    now,
  );
const days = (dailies, now) => streak(dailies, moment(now)).days;

describe('dates', () => {
  test('are the local ones, on either side of UTC', () => {
    expect(dateOf(moment('2027-01-01T00:10+13:00'))).toBe('2027-01-01');
    expect(dateOf(moment('2026-12-31T23:50-08:00'))).toBe('2026-12-31');
  });

  test('step over month ends and leap days', () => {
    expect([addDays('2028-02-28', 1), addDays('2027-01-01', -1)]).toEqual([
      '2028-02-29',
      '2026-12-31',
    ]);
  });

  test.each(['2027-02-29', '2027-13-01', '27-01-01', '2027-1-1', 'today', 20270101])(
    '%s is none',
    (text) => {
      expect(isDate(text)).toBe(false);
    },
  );
});

test('each game and date has its own seed, and it never changes', () => {
  const seeds = ['flood', 'pairs'].flatMap(yearOfSeeds);
  expect(new Set(seeds).size).toBe(730);
  expect(dailySeed('flood', '2027-01-01')).toMatchInlineSnapshot(`1248292105`);
});

describe('the streak of someone who travels every day', () => {
  const run = ['01', '02', '03'].map((day) => played(`2027-03-${day}T08:00+01:00`));

  test('counts days, not games', () => {
    expect(days([...run, played('2027-03-03T18:00+01:00')], '2027-03-03T19:00+01:00')).toBe(3);
  });

  test('stands until a whole day has been missed, and has closed at 04:00', () => {
    expect(days(run, '2027-03-05T03:59+01:00')).toBe(3);
    expect(days(run, '2027-03-05T04:00+01:00')).toBe(0);
  });

  test('starts again after a gap', () => {
    expect(days([...run, played('2027-03-05T08:00+01:00')], '2027-03-05T09:00+01:00')).toBe(1);
  });

  test('is not extended by an earlier day from the calendar', () => {
    const late = played('2027-03-03T09:00+01:00', '2027-02-28');
    expect(days([...run, late], '2027-03-03T19:00+01:00')).toBe(3);
  });

  test.each([
    ['begun on its date, whenever it ends', '02T23:50', '09T08:00', '02'],
    ['played early from a link', '01T20:00', '01T20:05', '02'],
    ['looked at early, and played on its date', '01T20:00', '02T08:00', '02'],
    ['finished by 04:00 the next morning', '03T03:50', '03T03:59', '02'],
    ['finished after that', '03T03:50', '03T04:00', '03'],
    ['looked at early, and played days later', '01T20:00', '05T08:00', '05'],
  ])('counts a stop of the 2nd that is %s', (_, begun, finished, day) => {
    const [from, to] = [begun, finished].map((time) => `2027-03-${time}-05:00`);
    expect(dateOf(playOf(moment(to), played(from, '2027-03-02')))).toBe(`2027-03-${day}`);
  });

  test('is not broken by a day that is still open when a later one is played', () => {
    const early = played('2027-03-04T09:00+01:00', '2027-03-05');
    expect(days([...run, early], '2027-03-05T03:00+01:00')).toBe(4);
    expect(days([...run, early], '2027-03-05T04:00+01:00')).toBe(1);
  });

  test('survives both changes of the clocks', () => {
    const spring = ['2027-03-27T00:01+01:00', '2027-03-28T23:59+02:00'].map((at) => played(at));
    expect(days(spring, '2027-03-29T23:59+02:00')).toBe(2);
    const autumn = ['2027-10-30T00:01+02:00', '2027-10-31T23:59+01:00'].map((at) => played(at));
    expect(days(autumn, '2027-11-01T23:59+01:00')).toBe(2);
  });

  test('survives a flight that skips a date', () => {
    const before = played('2027-03-01T20:00-08:00');
    expect(days([before], '2027-03-03T07:00+11:00')).toBe(1);
    expect(days([before, played('2027-03-03T08:00+11:00')], '2027-03-03T09:00+11:00')).toBe(2);
    expect(days([before], '2027-03-05T07:00+11:00')).toBe(0);
    expect(streak([before], moment('2027-03-03T07:00+11:00')).markOf('2027-03-02')).toBe('rest');
  });

  test('survives a flight back into yesterday', () => {
    const flown = ['2027-03-02T09:00+13:00', '2027-03-03T09:00+13:00'].map((at) => played(at));
    expect(days(flown, '2027-03-02T20:00-10:00')).toBe(2);
  });

  test('ignores a day played while the clock was far ahead', () => {
    expect(days([...run, played('2031-01-01T08:00+01:00')], '2027-03-03T19:00+01:00')).toBe(3);
  });

  test('holds for anyone who plays at least every 24 hours, in whatever zones', () => {
    const legs = fc.array(
      fc.record({
        hours: fc.integer({ min: 1, max: 24 }),
        zone: fc.integer({ min: -11, max: 13 }),
      }),
      { minLength: 1, maxLength: 20 },
    );
    fc.assert(
      fc.property(legs, (journey) => {
        let at = Date.UTC(2027, 0, 1);
        const dailies = journey.map(({ hours, zone }) => {
          const when = { at: (at += hours * 3_600_000), zone: zone * 60 };
          return { ...when, date: dateOf(when) };
        });
        expect(streak(dailies, dailies.at(-1)).days).toBe(
          new Set(dailies.map(({ date }) => date)).size,
        );
      }),
      { numRuns: 1000 },
    );
  });
});

describe('a commuter’s streak', () => {
  /** One character a day from Monday 1 March 2027, with `x` for a day played. The last is today. */
  function after(diary, travel = []) {
    const dates = [...diary.replaceAll(' ', '')].map((mark, day) => [
      addDays('2027-03-01', day),
      mark,
    ]);
    const dailies = dates.flatMap(([date, mark]) =>
      mark === 'x' ? played(`${date}T08:00+01:00`) : [],
    );
    return streak(dailies, moment(`${dates.at(-1)[0]}T09:00+01:00`), travel);
  }

  test.each([
    ['stands over a weekend', '..xxx.. .', 3, 3, 0],
    ['grows by a weekend that is played', '...xxxx', 4, 4, 0],
    ['breaks on a missed travel day with no day off', '..xxx.. .x', 1, 3, 0],
    ['earns a day off in five days', 'xxxxx', 5, 5, 1],
    ['spends it on a missed day, which adds nothing', 'xxxxx.. .x', 6, 6, 0],
    ['breaks on a second missed day', 'xxxxx.. ..x', 1, 5, 0],
    ['holds two days off at most', 'xxxxx.. xxxxx.. xxxxx', 15, 15, 2],
    ['outlasts two missed days on them', 'xxxxx.. xxxxx.. ..x', 11, 11, 0],
    ['does not outlast three', 'xxxxx.. xxxxx.. xxxxx.. ....', 0, 15, 0],
  ])('%s', (_, diary, days, best, daysOff) => {
    expect(after(diary)).toMatchObject({ days, best, daysOff });
  });

  test('says how each day stands', () => {
    const { markOf } = after('xxxxx.. ..x.');
    expect([6, 7, 8, 9, 10].map((day) => markOf(addDays('2027-03-01', day)))).toEqual([
      'rest',
      'covered',
      'missed',
      'played',
      'open',
    ]);
  });

  test('is judged by the travel days of its own time, so a change never rewrites the past', () => {
    const from = '2027-03-08';
    expect(after('...xx.. x', [{ from, weekdays: [0, 5, 6] }]).days).toBe(3);
    expect(after('...xx.. x.....x', [{ from, weekdays: [0, 5, 6] }]).days).toBe(1);
    expect(after('xx.xx.. x', [{ from, weekdays: [0] }]).days).toBe(3);
  });

  test('of a new player rests on the region’s weekend', () => {
    expect(after('..xx..x', travelWithout([4, 5])).days).toBe(3);
    expect(after('..xx... .', travelWithout([4, 5])).days).toBe(0);
    expect(travelWithout([5, 6])).toEqual([]);
  });

  /** Release 1's streak. */
  function released(dailies, now) {
    const within = (earlier, later) => later <= addDays(earlier, 1);
    const follows = (earlier, later) =>
      within(dateOf(earlier), dateOf(later)) ||
      [earlier.zone, later.zone].some((zone) =>
        within(dateOf({ ...earlier, zone }), dateOf({ ...later, zone })),
      );
    let [length, next] = [0, [now]];
    for (const date of [...new Set(dailies.map(({ date }) => date))].sort().reverse()) {
      const moments = dailies.filter((daily) => daily.date === date);
      if (!moments.some((earlier) => next.some((later) => follows(earlier, later)))) break;
      [length, next] = [length + 1, moments];
    }
    return length;
  }

  test('is never shorter than release 1 counted it', () => {
    const leg = fc.record({
      hours: fc.integer({ min: 1, max: 50 }),
      zone: fc.constantFrom(-600, 0, 0, 60, 780),
    });
    const property = fc.property(fc.array(leg, { minLength: 2, maxLength: 20 }), (journey) => {
      let at = Date.UTC(2027, 0, 1);
      const [now, ...dailies] = journey
        .map(({ hours, zone }) => ({ at: (at += hours * 3_600_000), zone }))
        .map((when) => ({ ...when, date: dateOf(when) }))
        .reverse();
      expect(streak(dailies, now, []).days).toBeGreaterThanOrEqual(released(dailies, now));
    });
    fc.assert(property, { numRuns: 500 });
  });
});
