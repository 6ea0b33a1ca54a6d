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

/**
 * A component's styles travel as a string in its script, where the bundler leaves them as written.
 * @type {import('postcss').Plugin}
 */
const noLayout = {
  postcssPlugin: 'no-layout',
  OnceExit(root) {
    const oneLine = (/** @type {string} */ text) => text.replace(/\s*\n\s*/g, ' ');
    root.raws.after = '';
    root.walk((node) => {
      if (node.type === 'comment') return void node.remove();
      node.raws = {
        before: '',
        between: node.type === 'decl' ? ':' : '',
        after: '',
        semicolon: false,
      };
      if (node.type === 'decl') node.value = oneLine(node.value);
      if (node.type === 'rule') node.selector = oneLine(node.selector);
    });
  },
};

export default { plugins: [customMedia, noLayout] };
