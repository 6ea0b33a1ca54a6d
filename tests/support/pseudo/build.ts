// Builds the app into the folder that is named, with the pseudo-language in place of English.
import { build, loadConfigFromFile } from 'vite';
import { messages } from '../../../src/build/messages.ts';
import { pseudo } from './language.ts';

const { config } = await loadConfigFromFile({ command: 'build', mode: 'production' });
// No player downloads this build. With full keys, a message that was not loaded shows as plain text.
const replaced = ['fivestop:messages', 'fivestop:short-keys', 'fivestop:budgets'];
await build({
  ...config,
  configFile: false,
  logLevel: 'error',
  build: { ...config.build, outDir: process.argv[2], emptyOutDir: true },
  plugins: [
    messages(() => pseudo),
    ...config.plugins.filter(({ name }) => !replaced.includes(name)),
  ],
});
