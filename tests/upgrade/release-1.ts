// Release 1 is played by its own test players, which know its screens whatever becomes of ours.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unpackRelease1 } from '../../scripts/release-1.js';

/** Inside the checkout, so that its tests use our Playwright. */
const SOURCE = join(import.meta.dirname, '../../test-results/release-1');

export default function setUp() {
  unpackRelease1(SOURCE);
  return () => rmSync(SOURCE, { recursive: true, force: true });
}

export async function loadRelease1() {
  const load = (file: string) => import(pathToFileURL(join(SOURCE, 'tests', file)).href);
  const { players } = await load('e2e/players/index.ts');
  const { startRound } = await load('support/player.ts');
  return { players, startRound };
}
