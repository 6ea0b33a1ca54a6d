import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { findFirefox } from '../../scripts/engines.js';
import { launchChromium, phone } from '../support/browser.ts';
import { startProgram } from '../support/command.ts';
import { until } from '../support/until.ts';

/** The little that three unlike drivers have in common. Each browser has one page. */
export interface Browser {
  version: string;
  goto(url: string): Promise<unknown>;
  /** Runs an expression in the page, and waits for it if it is a promise. */
  run(expression: string): Promise<unknown>;
  /** A real press and release, at a point of the viewport. */
  click(x: number, y: number): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

/** For any one command. A year of dailies on a busy machine is the longest. */
const COMMAND_MS = 300_000;

/** Playwright's pages and Puppeteer's agree on all that is used here. */
const drive = (browser, page, version: string): Browser => ({
  version,
  goto: (url) => page.goto(url, { timeout: COMMAND_MS }),
  run: (expression) => page.evaluate(expression),
  click: (x, y) => page.mouse.click(x, y),
  screenshot: () => page.screenshot(),
  close: () => browser.close(),
});

export async function openChromium() {
  const browser = await launchChromium();
  return drive(browser, await browser.newPage(phone), browser.version());
}

export async function openFirefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    defaultViewport: phone.viewport,
    timeout: COMMAND_MS,
    protocolTimeout: COMMAND_MS,
  });
  return drive(browser, await browser.newPage(), await browser.version());
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK has no headless mode, so its driver runs on a display of its own. */
async function startWebKitDriver() {
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), 'fivestop-webkit-'));
  const display = ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1280x1024x24'];
  const driver = startProgram(
    [...display, 'WebKitWebDriver', `--port=${port}`, '--host=127.0.0.1'],
    {
      env: { ...process.env, HOME: home, TMPDIR: home, GDK_BACKEND: 'x11', NO_AT_BRIDGE: '1' },
    },
  );
  return {
    /** One command of the WebDriver protocol. */
    async send(method: string, path: string, body?: object) {
      const request = {
        method,
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(COMMAND_MS),
      };
      const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
      const { value } = await response.json();
      if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
      return value;
    },
    async stop() {
      const { stderr } = await driver.stop();
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
      return stderr;
    },
  };
}

export async function openWebKit(): Promise<Browser> {
  const { send, stop } = await startWebKitDriver();
  try {
    await until('WebKitWebDriver to listen', () => send('GET', '/status').catch(() => null));
    // With no browser named, the driver starts the MiniBrowser that was installed with it.
    const alwaysMatch = { timeouts: { script: COMMAND_MS } };
    const opened = await send('POST', '/session', { capabilities: { alwaysMatch } });
    const session = `/session/${opened.sessionId}`;
    const post = (path, body) => send('POST', session + path, body);
    const run = (expression) => post('/execute/sync', { script: `return ${expression}`, args: [] });

    const toolbar = await run('outerHeight - innerHeight');
    await post('/window/rect', { ...phone.viewport, height: phone.viewport.height + toolbar });

    return {
      version: opened.capabilities.browserVersion,
      goto: (url) => post('/url', { url }),
      run,
      click(x, y) {
        const actions = [
          { type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ];
        return post('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
      },
      screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
      close: () => send('DELETE', session).finally(stop),
    };
  } catch (cause) {
    throw new Error(`WebKit did not start: ${cause.message}\n${await stop()}`, { cause });
  }
}
