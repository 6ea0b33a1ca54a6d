import type { Page } from '@playwright/test';

/**
 * What is wrong with the layout of the page, or of its topmost dialog: anything that leaves the
 * screen sideways, text that is cut off, broken inside a word or overlapped, a picture out of its
 * frame, and controls under 44 px. Unless `mayScroll`, a playing screen must also show all its controls at once.
 */
export const layoutFaults = async (page: Page, { mayScroll = false } = {}): Promise<string[]> => [
  ...(await misfits(page, mayScroll)),
  ...(await overlaps(page)),
];

const misfits = (page: Page, mayScroll: boolean) =>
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
    for (const picture of (dialog ?? document.body).querySelectorAll('div > svg')) {
      const [box, frame] = [picture, picture.parentElement].map((one) =>
        one.getBoundingClientRect(),
      );
      if (box.width && (box.left < frame.left - 1 || box.right > frame.right + 1))
        faults.push('A picture leaves its frame');
    }
    return faults;
  }, mayScroll);

/** Text that shares its place with other text, or with anything drawn that is not its backing. */
const overlaps = (page: Page) =>
  page.evaluate(() => {
    const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    const lineage = (element) =>
      element === root ? [] : [element, ...lineage(element.parentElement)];
    const isFilled = (element) => getComputedStyle(element).backgroundColor !== 'rgba(0, 0, 0, 0)';
    const meet = (...boxes) =>
      Math.min(...boxes.map((box) => box.right)) - Math.max(...boxes.map((box) => box.left)) > 1 &&
      Math.min(...boxes.map((box) => box.bottom)) - Math.max(...boxes.map((box) => box.top)) > 1;

    function linesOf(text: Text) {
      const range = new Range();
      range.selectNode(text);
      // A line's box has room above and below its letters, which close-set lines share.
      return [...range.getClientRects()].map(
        ({ x, y, width, height }) => new DOMRect(x, y + height * 0.2, width, height * 0.75),
      );
    }

    const things = [...root.querySelectorAll('*')].flatMap((element) => {
      // A board or a picture counts as one thing, whose layers are meant to overlap.
      const inner = element.parentElement.closest('svg, [role=grid], [aria-hidden=true]');
      const visible = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
      if (inner || !visible || element.closest('.offscreen')) return [];
      const family = lineage(element);
      const texts = [...element.childNodes].filter(
        (node) => node instanceof Text && node.data.trim(),
      );
      const drawn = isFilled(element) || element.matches('svg, canvas, img, [role=grid]');
      const name = element.ariaLabel ?? element.textContent.trim().slice(0, 30);
      return {
        element,
        family,
        label: `<${element.localName}> “${name}”`,
        lines: texts.flatMap(linesOf),
        surface: drawn ? [element.getBoundingClientRect()] : [],
        windows: family
          .filter((one) => getComputedStyle(one).overflow !== 'visible')
          .map((one) => one.getBoundingClientRect()),
        // The page is meant to scroll under a bar that sticks.
        bar: family.find((one) => getComputedStyle(one).position === 'sticky'),
      };
    });

    function overlapped(text, other) {
      if (text === other || text.bar !== other.bar) return false;
      const backing = text.family.find(isFilled);
      // Words that bring their own backing may float over a canvas and its ground.
      const scene = other.element.matches('canvas, :has(> canvas)');
      const floats = scene && backing && !backing.contains(other.element);
      const behind = floats || other.element.contains(text.element);
      return [...other.lines, ...(behind ? [] : other.surface)].some((box) =>
        text.lines.some((line) => meet(line, box, ...text.windows, ...other.windows)),
      );
    }

    return things.flatMap((text) => {
      const other = things.find((other) => overlapped(text, other));
      return other ? `${text.label} overlaps ${other.label}` : [];
    });
  });
