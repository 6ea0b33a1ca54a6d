import { readFileSync } from 'node:fs';

const sheet = readFileSync(new URL('src/ui/breakpoints.css', import.meta.url), 'utf8');
const breakpoints = new Map(
  [...sheet.matchAll(/@custom-media (\S+)\s+([^;]+);/g)].map(([, name, query]) => [name, query]),
);

/**
 * Lets any style sheet or component write `@media (--landscape)`. postcss-custom-media does this for
 * browsers that cannot nest conditions, by writing a rule out up to four times. Ours all can.
 * @type {import('postcss').Plugin}
 */
const customMedia = {
  postcssPlugin: 'breakpoints',
  AtRule: {
    media(rule) {
      rule.params = rule.params.replace(/(?<=\()--[\w-]+(?=\))/g, (name) => {
        if (!breakpoints.has(name)) throw rule.error(`breakpoints.css has no ${name}.`);
        return breakpoints.get(name);
      });
    },
  },
};

export default { plugins: [customMedia] };
