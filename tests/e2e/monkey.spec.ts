// A short run of the monkey. `npm run test:long` is the long one.
import { admitMonkey, Monkey, reload } from '../support/monkey/monkey.ts';
import { button, expect, stat, test } from '../support/test.ts';
import { flood } from './players/flood.ts';
import { players } from './players/index.ts';

test.use({ serviceWorkers: 'allow' });

const SEED = Number(process.env.SEED ?? 1);

for (const [index, player] of players.entries()) {
  test(`a monkey at ${player.name} meets no error or dead end, and reloads lose nothing`, async ({
    context,
    page,
    site,
  }) => {
    test.slow();
    await admitMonkey(context);
    const monkey = new Monkey(page, site.url, SEED + index);
    await monkey.explain(async () => {
      for (let reloads = 0; reloads < 4; reloads++) {
        await monkey.play(player, 40);
        // Every other reload is sure to follow a move, and the monkey then plays on from there.
        if (reloads === 0) await monkey.openBoard(player, 'station');
        if (reloads === 2) await monkey.openBoard(player, 'largest');
        await monkey.interrupt('reload', reload);
      }
      await monkey.goHome();
    });
    expect(monkey.counts.afterMoves).toBeGreaterThan(0);
  });
}

test('Continue, pressed before Quit game has answered, keeps the round', async ({ page }) => {
  await page.goto('#/flood');
  await button(page, 'Start').tap();
  await button(page, 'Pause').tap();
  const onward = await page.getByRole('button', { name: /^Continue/ }).elementHandle();
  await button(page, 'Quit game').evaluate((quit, onward) => {
    quit.click();
    onward.click();
  }, onward);
  await flood.move(page);
  await page.reload();
  await expect(stat(page, 'moves')).toHaveText('1');
});
