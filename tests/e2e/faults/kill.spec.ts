import { prepareKill } from '../../support/interrupt.ts';
import { test } from '../../support/profile.ts';
import { expect } from '../../support/test.ts';
import { twoPlayers } from '../players/index.ts';
import { alert, begin, expectPosition, linkOf, move } from './steps.ts';

for (const player of twoPlayers) {
  test(`${player.name}: a move that is 100 ms old outlives a killed browser`, async ({
    profile,
    site,
  }) => {
    const first = await profile.launch();
    const kill = await prepareKill(first.context);
    await begin(first.page, player, site.url);
    const position = await move(first.page, player);
    await first.page.waitForTimeout(100);
    await kill();

    const { page } = await profile.launch();
    await page.goto(site.url + linkOf(player));
    await expectPosition(page, player, position);
    await move(page, player);
    await expect(alert(page, /./)).toHaveCount(0);
  });
}
