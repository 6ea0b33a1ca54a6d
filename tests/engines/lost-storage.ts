// WebKit keeps its databases in its network process, which iOS ends behind an app in the background.
// A WebDriver session ends with that process, so here a script in the page stands in for the driver.
import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runProgram, startProgram } from '../support/command.ts';
import { t } from '../support/messages.ts';
import { DIST, serveSite } from '../support/site.ts';
import { until } from '../support/until.ts';

const BOARD = '#/flood/deal/1/400050252505340251515405200033322434';

/** In the page: reports what it shows, and presses the button that the answer names. */
async function remote() {
  const load = Math.random();
  for (;;) {
    const [moves, cells, alerts] = ['[data-stat=moves]', '[role=gridcell]', '[role=alert]'].map(
      (selector) =>
        [...document.querySelectorAll(selector)]
          .filter((element) => element.getClientRects().length)
          .map((element) => element.getAttribute('aria-label') ?? element.textContent.trim())
          .join(),
    );
    const buttons = [...document.querySelectorAll('button')];
    const names = buttons.map((one) => one.getAttribute('aria-label') ?? one.textContent.trim());
    const sight = { load, moves, cells, alerts, names, carried: sessionStorage.length };
    const wanted = await fetch(`sight/${encodeURIComponent(JSON.stringify(sight))}`)
      .then((response) => response.text())
      .catch(() => '');
    const button = wanted && buttons[names.findIndex((name) => name.startsWith(wanted))];
    if (button) {
      button.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
      button.click();
    }
    await new Promise((done) => setTimeout(done, 100));
  }
}

function findMiniBrowser() {
  const folders = [
    '/usr/libexec',
    ...readdirSync('/usr/lib').map((name) => join('/usr/lib', name)),
  ];
  const found = folders
    .flatMap((folder) =>
      ['webkit2gtk-4.1', 'webkit2gtk-4.0'].map((name) => join(folder, name, 'MiniBrowser')),
    )
    .find(existsSync);
  assert.ok(found, 'WebKitGTK’s MiniBrowser is installed');
  return found;
}

/** The app with `remote` in it, and a profile that outlives each browser. */
async function openPhone() {
  const site = await serveSite();
  const home = mkdtempSync(join(tmpdir(), 'fivestop-webkit-'));
  const html = readFileSync(join(DIST, 'index.html'), 'utf8');
  let browser;
  let sight = null;
  let wanted = '';

  site.answer = (file) => {
    if (file === 'index.html') return { body: `${html}<script src="remote.js"></script>` };
    if (file === 'remote.js') return { body: `(${remote})()` };
    if (!file.startsWith('sight/')) return null;
    sight = JSON.parse(decodeURIComponent(file.slice('sight/'.length)));
    const body = sight.names.some((name) => name.startsWith(wanted)) ? wanted : '';
    if (body) wanted = '';
    return { body, headers: { 'content-type': 'text/plain' } };
  };

  return {
    see: (what: string, holds) => until(what, async () => sight && holds(sight) && sight),
    press: (name: string) => void (wanted = name),
    async launch() {
      await browser?.stop();
      sight = null;
      browser = startProgram(
        ['xvfb-run', '--auto-servernum', findMiniBrowser(), site.url + BOARD],
        {
          env: { ...process.env, HOME: home, TMPDIR: home, GDK_BACKEND: 'x11', NO_AT_BRIDGE: '1' },
        },
      );
    },
    async endStorageProcess() {
      // The process group holds this browser, and no other.
      const { stdout } = await runProgram(['pgrep', '-g', `${browser.pid}`, 'WebKitNetwork']);
      assert.match(stdout, /^\d+\n$/, 'this browser has one network process');
      process.kill(Number(stdout), 'SIGKILL');
    },
    async close() {
      await browser?.stop();
      await site.stop();
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

/** Plays on while storage is gone, and then presses `way`. A new browser must find every move. */
export async function expectMovesCarried(way: 'Reload' | 'Pause') {
  const phone = await openPhone();
  function play(colour: string, count: number) {
    phone.press(colour);
    return phone.see(
      `move ${count}`,
      ({ moves, cells }) => moves === `${count}` && cells.includes(`${colour}, yours`),
    );
  }
  try {
    await phone.launch();
    const { load } = await play('Pink', 1);
    await phone.endStorageProcess();
    await play('Plum', 2);
    await phone.see('the notice', ({ alerts }) => alerts.includes(t('storage.lost')));
    const played = await play('Green', 3);
    assert.equal(played.load, load, 'the page did not reload under the player');

    phone.press(way);
    await phone.see('a reload that finds the round', (sight) => {
      const resumable = sight.moves === '3' || sight.names.some((name) => /^Continue/.test(name));
      return sight.load !== load && resumable && !sight.carried;
    });
    await phone.launch();
    const resumed = await phone.see('the board', ({ cells }) => cells);
    assert.deepEqual([resumed.moves, resumed.cells, resumed.alerts], ['3', played.cells, '']);
  } finally {
    await phone.close();
  }
}
