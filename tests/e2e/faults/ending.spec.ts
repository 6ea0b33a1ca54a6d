import { prepareCrash } from '../../support/interrupt.ts';
import { dialog, expect, test } from '../../support/test.ts';
import { twoPlayers } from '../players/index.ts';
import { exportBackup, linkOf } from './steps.ts';

/** Runs in the page. An alert holds its thread at one point on the way to storing a result. */
function stopAt(point: 'adding' | 'added' | 'committed') {
  const { add } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.add = function (...args) {
    const request = add.apply(this, args);
    if (this.name !== 'results') return request;
    const stop = () => window.alert(point);
    if (point === 'adding') stop();
    else if (point === 'added') request.addEventListener('success', stop);
    else this.transaction.addEventListener('complete', stop);
    return request;
  };
}

for (const player of twoPlayers) {
  test(`${player.name}: crashes before, while and after a result is stored leave it there once`, async ({
    context,
  }) => {
    for (const point of ['adding', 'added', 'committed']) {
      const page = await context.newPage();
      const crash = await prepareCrash(page);
      await page.addInitScript(stopAt, point);
      const stopped = page.waitForEvent('dialog', { timeout: point === 'adding' ? 0 : 15_000 });
      // After the first crash the last move is stored, so opening the round ends it again.
      const opening = page.goto(linkOf(player), { waitUntil: 'commit' });
      if (point === 'adding')
        opening
          .then(() => player.ready(page))
          .then(() => player.finish(page, 'touch'))
          .catch(() => {});
      await stopped;
      await crash({ reopen: false });
    }

    const page = await context.newPage();
    await page.goto(`#/${player.id}/play`);
    await expect(page).toHaveURL(new RegExp(`#/${player.id}$`));
    await expect(dialog(page)).toBeHidden();
    const { results, rounds } = await exportBackup(page);
    expect(results).toMatchObject([{ game: player.id }]);
    expect(rounds).toEqual([]);
  });
}
