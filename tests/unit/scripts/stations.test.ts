import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runProgram } from '../../support/command.ts';
import { ROOT, scratchProject } from '../cli/scratch.ts';

function stations(...args) {
  const cwd = scratchProject({
    'src/games/noughts/puzzles/write.ts': 'console.log(process.argv.slice(2) as string[]);',
    'src/games/broken/puzzles/write.ts': 'process.exit(3);',
    'src/games/lineless/index.ts': '',
  });
  symlinkSync(join(ROOT, 'node_modules'), join(cwd, 'node_modules'), 'junction');
  return runProgram([process.execPath, 'scripts/stations.js', ...args], { cwd });
}

test("the named game's writer runs, and gets the other arguments", async () => {
  const { status, stdout } = await stations('noughts', '7');
  expect([status, stdout]).toEqual([0, expect.stringContaining("'7'")]);
});

test('a writer that fails makes the script fail', async () => {
  expect((await stations('broken')).status).toBe(1);
});

test('any other name is answered with the games that have a line', async () => {
  const { status, stderr } = await stations('lineless');
  expect([status, stderr]).toEqual([2, expect.stringContaining('broken, noughts.')]);
});
