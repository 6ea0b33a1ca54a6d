// A release is played by its own test players, which know its screens whatever becomes of ours.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { releases, unpackRelease } from '../../scripts/releases.js';

/** Inside the checkout, so that their tests use our Playwright. */
const SOURCES = join(import.meta.dirname, '../../test-results/releases');

const sourceOf = ({ number }) => join(SOURCES, `${number}`);

export default function setUp() {
  for (const release of releases) unpackRelease(release, sourceOf(release));
  return () => rmSync(SOURCES, { recursive: true, force: true });
}

export async function loadPlayers(release) {
  const load = (file: string) => import(pathToFileURL(join(sourceOf(release), 'tests', file)).href);
  const { players } = await load('e2e/players/index.ts');
  const { startRound } = await load('support/player.ts');
  return { players, startRound };
}
