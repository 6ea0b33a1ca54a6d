import postcss from 'postcss';
import { expect, test } from 'vitest';
import config from '../../../postcss.config.js';

const compile = (css) => postcss(config.plugins).process(css, { from: undefined }).css;

test('breakpoints are replaced by their conditions, each in brackets of its own', () => {
  expect(compile('@media (--portrait) and (--tiny) {}')).toBe(
    '@media ((orientation: portrait) or (width < 480px)) and ((height < 380px)) {}',
  );
});

test('a breakpoint that does not exist fails the build by name', () => {
  expect(() => compile('@media (--huge) {}')).toThrow('has no --huge');
});
