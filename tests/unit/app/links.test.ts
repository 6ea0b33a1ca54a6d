import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { link, linkPath } from '../../../src/app/round/origins/link.ts';
import { findLink } from '../../../src/app/sharing/paste.ts';
import { readChallenge } from '../../../src/app/sharing/read.ts';
import { withScore } from '../../../src/app/sharing/write.ts';
import { catalogue, findGame } from '../../../src/app/shell/catalogue.ts';
import { parseRoute } from '../../../src/app/shell/routes.ts';
import { verdicts } from '../../../src/engine/contract/rules.ts';
import { nameProblem } from '../../../src/engine/names.ts';
import { refusalOf } from '../../support/messages.ts';
import { awkwardNames } from '../../support/mutate.ts';

const writeLink = (game, text, score) => withScore(game, linkPath(game.id, text), score);
const flood = findGame('flood');
const names = fc.oneof(
  fc.constantFrom('', ...awkwardNames),
  fc
    .string({ unit: 'grapheme', maxLength: 20 })
    .map((name) => name.trim())
    .filter((name) => !nameProblem(name)),
);
const challenges = fc.constantFrom(...catalogue).chain((game) =>
  fc.record({
    game: fc.constant(game),
    text: fc.constantFrom('0014514352140122', '6-123456', 'fresh-123456', 'swarm-1'),
    score: fc.record(
      {
        name: names,
        verdict: fc.constantFrom(...verdicts),
        facts: fc.record(
          Object.fromEntries(
            [...game.facts, ...(game.extraFacts ?? [])].map((fact) => [fact, fc.nat()]),
          ),
          { requiredKeys: [...game.facts] },
        ),
        assisted: fc.boolean(),
        activeMs: fc.nat(),
        rider: fc.constant('ada45678'),
        log: fc.stringMatching(/^[a-zA-Z0-9]{1,400}$/, { size: 'max' }),
      },
      { noNullPrototype: true, requiredKeys: ['name', 'verdict', 'facts', 'assisted', 'activeMs'] },
    ),
  }),
);

describe('a challenge link', () => {
  test('comes back as it was sent, through a URL and a chat message', () => {
    fc.assert(
      fc.property(challenges, ({ game, text, score }) => {
        const { href } = new URL(`https://example.org/play/#/${writeLink(game, text, score)}`);
        const route = parseRoute(findLink(`Beat this (${href}). See you!`));
        expect(route.game).toBe(game);
        expect(route.origin.read(route).text).toBe(text);
        expect(readChallenge(game, route.query)).toEqual(score);
      }),
    );
  });

  test('is put together again wherever a mail program wraps it', () => {
    fc.assert(
      fc.property(challenges, fc.integer({ min: 30, max: 90 }), ({ game, text, score }, width) => {
        const path = writeLink(game, text, score);
        const lines = `https://example.org/play/#/${path}`.match(new RegExp(`.{1,${width}}`, 'g'));
        expect(findLink(['Try this:', ...lines, 'See you at 8'].join('\r\n'))).toBe(path);
      }),
      { numRuns: 500 },
    );
  });

  test('with no result is only a deal, whatever a tracker adds', () => {
    expect(readChallenge(flood, 'utm_source=chat')).toBeNull();
  });

  test.each([
    ['from=Al&result=won&moves=3&best=3&left=0', 'time'],
    ['result=cheated&moves=3&best=3&left=0&ms=1', 'outcome'],
    ['result=won&moves=-3&best=3&left=0&ms=1', 'moves'],
    [`from=${'x'.repeat(25)}&result=won&moves=3&best=3&left=0&ms=1`, 'name'],
  ])('with the result %s is refused for its %s', async (query, cause) => {
    expect(await refusalOf(() => readChallenge(flood, query))).toMatch(cause);
  });

  test.each([
    ['3', '0123', 'newer version'],
    ['0014514352140122', '', 'format version'],
    ['1', '', 'cut short'],
    ['1', '01%', 'stray %'],
    ['1', '1'.repeat(10_001), 'too long'],
  ])('with a bad version or deal names the cause, case %#', async (version, text, cause) => {
    expect(await refusalOf(() => link.read({ params: { version, text } }))).toMatch(cause);
  });
});

describe('pasted text', () => {
  const deal = 'flood/deal/1/0014514352140122';
  const url = `https://other.example/fivestop/#/${deal}`;
  const query = '?from=Zo%C3%AB&result=won&moves=7&best=7&left=0&ms=9000';

  test.each([
    ['the bare link', url, deal],
    ['only the fragment', `#/${deal}`, deal],
    ['a sentence around it', `look: ${url}, it is hard`, deal],
    ['trailing punctuation', `(${url}).!?`, deal],
    ['quotes and an ellipsis', `“${url}…”`, deal],
    ['a Markdown link', `[play](${url})`, deal],
    ['a following line that starts with a number', `${url}\n7 moves to beat`, deal],
    ['a following line of one word', `${url}\nEnjoy`, deal],
    ['a break in the digits', `${url.slice(0, -6)}\n${url.slice(-6)}`, deal],
    ['a break in the digits and words after', `${url.slice(0, -6)}\n${url.slice(-6)} go on`, deal],
    ['a break in the route', `${url.replace('/deal', '/de\nal')}`, deal],
    ['a quoted reply', `> ${url.slice(0, -8)}\n> ${url.slice(-8)}`, deal],
    ['invisible break points', url.replaceAll('/', '/\u200b'), deal],
    ['an encoded hash', url.replace('#', '%23'), deal],
    ['an encoded hash and a result', url.replace('#', '%23') + query, deal + query],
    ['a redirector', `https://go.example/?u=${encodeURIComponent(url + query)}&id=4`, deal + query],
    [
      'two redirectors',
      `https://a.example/?u=${encodeURIComponent(encodeURIComponent(url))}`,
      deal,
    ],
    ['HTML entities', url + query.replaceAll('&', '&amp;'), deal + query],
    [
      'a name that the browser decoded',
      url + query.replace('%C3%AB', 'ë'),
      deal + query.replace('%C3%AB', 'ë'),
    ],
    ['text in a script with no spaces', `試して${url}${query}。どうぞ`, deal + query],
    ['another link first', `https://news.example/#/top ${url}`, deal],
    ['a daily', 'https://x.example/#/flood/daily/2026-12-01.\nBye', 'flood/daily/2026-12-01'],
    ['a station', 'https://x.example/#/flood/line/7\n3 stars!', 'flood/line/7'],
    [
      'a station and a result',
      `https://x.example/#/flood/line/7\n${query}`,
      `flood/line/7${query}`,
    ],
  ])('gives up its link despite %s', (_, pasted, path) => {
    expect(findLink(pasted)).toBe(path);
  });

  test("gives up a ride's link, wherever it is wrapped and whatever follows it", () => {
    const path = 'ride/2026-12-14?from=Zo%C3%AB&stars=32x01&n=14';
    const link = `https://x.example/fivestop/#/${path}`;
    expect(findLink(`Fivestop ride 14\nFlood ★★★\n${link}\n5 stops today`)).toBe(path);
    expect(findLink(`見て${link}。ok`)).toBe(path);
    for (let at = link.indexOf('#'); at < link.length; at++) {
      expect(findLink(`${link.slice(0, at)}\n${link.slice(at)}\nSee you`)).toBe(path);
    }
  });

  test('keeps an encoded ampersand in a name when only the hash was encoded', () => {
    const path = `${deal}?from=A+%26+B&result=won&moves=7&best=7&left=0&ms=1`;
    expect(findLink(`https://x.example/%23/${path}`)).toBe(path);
  });

  test('leaves a wrong character in a deal for the game to name, and plays no shorter deal', () => {
    expect(findLink('#/numbers/deal/1/1234x5678')).toBe('numbers/deal/1/1234x5678');
    expect(findLink('#/numbers/deal/1/1234%35678')).toBe('numbers/deal/1/1234%35678');
  });

  test.each([
    ['  ', 'Paste a link'],
    ['https://example.org/', 'no Fivestop challenge'],
    ['javascript:alert(1)', 'no Fivestop challenge'],
    ['x'.repeat(100_001), 'too much text'],
  ])('with no link is refused, case %#', async (pasted, cause) => {
    expect(await refusalOf(() => findLink(pasted))).toContain(cause);
  });
});
