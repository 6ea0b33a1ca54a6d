// Builds the app into the folder that is named, with the pseudo-language in place of English.
import { build, loadConfigFromFile } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { readCatalogue } from '../../../src/build/message-files.ts';
import { messages } from '../../../src/build/messages.ts';
import { serviceWorker } from '../../../src/build/precache.ts';
import { pseudo } from './language.ts';

process.env.NODE_ENV = 'production';
const outDir = process.argv[2];
const { config } = await loadConfigFromFile({ command: 'build', mode: 'production' });
// No player downloads this build. With full keys, a message that was not loaded shows as plain text.
const replaced = /^(fivestop:(messages|short-keys|budgets)|vite-plugin-pwa)/;
await build({
  ...config,
  configFile: false,
  logLevel: 'error',
  build: { ...config.build, outDir, emptyOutDir: true },
  plugins: [
    messages((language) => (language === 'en' ? pseudo : readCatalogue(language))),
    ...config.plugins.flat().filter(({ name }) => !replaced.test(name)),
    VitePWA(serviceWorker(outDir)),
  ],
});
