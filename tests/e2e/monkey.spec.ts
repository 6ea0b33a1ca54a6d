// A short run of the monkey. `npm run test:long` is the long one.
import { admitMonkey, Monkey, reload } from '../support/monkey/monkey.ts';
import { expect, test } from '../support/test.ts';
import { players } from './players/index.ts';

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
        // Every other reload is sure to follow a move.
        if (reloads % 2) await monkey.openBoard(player);
        await monkey.interrupt('reload', reload);
      }
      await monkey.goHome();
    });
    expect(monkey.counts.afterMoves).toBeGreaterThan(0);
  });
}
