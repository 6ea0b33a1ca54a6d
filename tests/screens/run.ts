// `npm run screens` photographs every screen into contact sheets under screens/: one for each leg
// of the tour and each view. `npm run screens -- flood 320x568` keeps to the legs or views named,
// and `--language de` shows another language. With `--language de,ru`, one walk serves both.
import { mkdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { launchChromium, phone } from '../support/browser.ts';
import { speak } from '../support/messages.ts';
import { serveSite } from '../support/site.ts';
import { legs, settle, sizes, useLanguage, useTextSize, useTheme } from '../support/tour/index.ts';
import { writeSheet } from './sheet.ts';

const FOLDER = 'screens';
const deficiencies = ['protanopia', 'deuteranopia', 'tritanopia', 'achromatopsia'];

/** Each view is a list of ways to show a scene. */
const views = {
  ...Object.fromEntries(
    sizes.map((size) => [
      `${size.width}x${size.height}`,
      ['light', 'dark'].map((theme) => ({ label: theme, size, theme })),
    ]),
  ),
  access: [
    { label: '200% text', text: 2 },
    { label: 'forced colours', theme: 'dark', forced: true },
  ],
  vision: deficiencies.map((vision) => ({ label: vision, vision, only: /largest|swarm|showing/ })),
};

async function show(page, session, { size, theme, text, forced, vision }) {
  await page.setViewportSize(size ?? phone.viewport);
  await useTheme(page, theme ?? 'light');
  await page.emulateMedia({ forcedColors: forced ? 'active' : 'none' });
  await useTextSize(session, text ?? 1);
  await session.send('Emulation.setEmulatedVisionDeficiency', { type: vision ?? 'none' });
  await settle(page);
}

const { values, positionals: asked } = parseArgs({
  options: { language: { type: 'string' } },
  allowPositionals: true,
});
const languages = values.language?.split(',') ?? [''];
/** The walk goes on in this one, which each scene is shown in last. */
const language = languages.at(-1);
if (language) speak(language);

const unknown = asked.find((name) => !(name in legs || name in views));
if (unknown) {
  const known = Object.keys({ ...legs, ...views }).join(', ');
  console.error(`There is no leg or view "${unknown}". There are: ${known}.`);
  process.exit(2);
}

function chosen(all) {
  const named = Object.entries(all).filter(([name]) => asked.includes(name));
  return named.length ? named : Object.entries(all);
}

mkdirSync(FOLDER, { recursive: true });
const site = await serveSite();
const browser = await launchChromium();
try {
  for (const [leg, walk] of chosen(legs)) {
    const page = await browser.newPage({
      ...phone,
      locale: language || phone.locale,
      baseURL: site.url,
    });
    const session = await page.context().newCDPSession(page);
    const sheets = languages.flatMap((tag) =>
      chosen(views).map(([view, ways]) => ({ tag, view, ways, shots: [] })),
    );
    await walk(page, async (scene) => {
      for (const { tag, ways, shots } of sheets) {
        if (tag) await useLanguage(page, tag);
        for (const way of ways.filter(({ only }) => only?.test(scene) ?? true)) {
          await show(page, session, way);
          shots.push({ caption: `${scene}, ${way.label}`, png: await page.screenshot() });
        }
      }
      await show(page, session, {});
    });
    await page.close();
    for (const { tag, view, ways, shots } of sheets.filter(({ shots }) => shots.length)) {
      const path = `${FOLDER}/${[tag, view, leg].filter(Boolean).join('-')}.png`;
      await writeSheet(browser, path, shots, (ways[0].size ?? phone.viewport).width);
      console.log(path);
    }
  }
} finally {
  await browser.close();
  await site.stop();
}
