import type { Page } from '@playwright/test';

/**
 * What is wrong with the layout of the page, or of its topmost dialog: anything that leaves the
 * screen sideways, text that is cut off or broken inside a word, and controls under 44 px.
 * Unless `mayScroll`, a playing screen must also show all its controls at once.
 */
export const layoutFaults = (page: Page, { mayScroll = false } = {}): Promise<string[]> =>
  page.evaluate((mayScroll) => {
    const { clientWidth, clientHeight, scrollWidth } = document.documentElement;
    const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
    const playing = !dialog && document.querySelector('[data-stat]');
    const faults = scrollWidth > clientWidth ? ['The page scrolls sideways'] : [];

    for (const element of (dialog ?? document.body).querySelectorAll('*')) {
      const hidden = element.closest('.offscreen, svg, [role=grid]');
      if (hidden || !element.checkVisibility({ opacityProperty: true })) continue;
      const name = element.ariaLabel ?? element.textContent.trim().slice(0, 30);
      const label = `<${element.localName}> “${name}”`;
      const box = element.getBoundingClientRect();
      const style = getComputedStyle(element);
      const texts = [...element.childNodes].filter(
        (node) => node.nodeType === Node.TEXT_NODE && node.data.trim(),
      );
      const control = element.matches('a, button, input, textarea');
      const shortened = [style, getComputedStyle(element.parentElement)].some(
        ({ textOverflow }) => textOverflow === 'ellipsis',
      );

      if ((control || texts.length) && !shortened) {
        if (box.left < -0.5 || box.right > clientWidth + 0.5) faults.push(`${label} is off screen`);
        if (element.scrollWidth > element.clientWidth + 1 && !element.matches('input'))
          faults.push(`${label} overflows its box`);
      }
      if (control && Math.min(box.width, box.height) < 43.9)
        faults.push(`${label} is ${box.width.toFixed(1)}×${box.height.toFixed(1)} px`);
      if (playing && !mayScroll && (control || texts.length) && box.bottom > clientHeight + 0.5)
        faults.push(`${label} is below the screen`);

      // A player's name can be any length, so it may break anywhere.
      for (const text of element.matches('bdi') ? [] : texts) {
        for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          const lines = new Set([...range.getClientRects()].map(({ top }) => top));
          if (lines.size > 1) faults.push(`“${word}” breaks across lines`);
        }
      }
    }
    return faults;
  }, mayScroll);
