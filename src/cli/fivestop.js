#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { HELP, readCommand } from './arguments.js';
import { exportSite } from './export.js';
import { Failure, reportFailure } from './failure.js';

const ROOT = join(import.meta.dirname, '../..');

function builtSite() {
  const site = join(ROOT, 'dist');
  if (existsSync(join(site, 'index.html'))) return site;
  throw new Failure(
    `There is no built app in ${site}.\n` +
      'In a checkout, run "npm run build". Otherwise install again, without --ignore-scripts.',
  );
}

await reportFailure(async () => {
  const command = readCommand(process.argv.slice(2));
  switch (command.name) {
    case 'help':
      return console.log(HELP);
    case 'version':
      return console.log(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version);
    case 'export':
      await exportSite(builtSite(), command.folder);
      return console.log(`Wrote the site to ${resolve(command.folder)}`);
    case 'serve': {
      const site = builtSite();
      // Loaded last, so that a checkout without its packages still gets the advice above.
      const { describeAddresses, serve } = await import('./serve.js');
      const server = await serve(site, command);
      const bound = /** @type {import('node:net').AddressInfo} */ (server.address());
      return console.log(`${describeAddresses(bound)}\nPress Ctrl+C to stop.`);
    }
  }
});
