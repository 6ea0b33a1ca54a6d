import type { Page } from '@playwright/test';

/**
 * What is wrong with the layout of the page, or of its topmost dialog: anything that leaves the
 * screen sideways, text or controls that are cut off or overlap, a word broken across lines, a picture
 * out of its frame, and controls under 44 px. Unless `mayScroll`, a playing screen must also show
 * all its controls at once.
 */
export const layoutFaults = async (page: Page, { mayScroll = false } = {}): Promise<string[]> => [
  ...(await misfits(page, mayScroll)),
  ...(await collisions(page)),
];

const misfits = (page: Page, mayScroll: boolean) =>
  page.evaluate((mayScroll) => {
    const { clientWidth, clientHeight, scrollWidth } = document.documentElement;
    const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
    const playing = !dialog && document.querySelector('[data-board]');
    const faults = scrollWidth > clientWidth ? ['The page scrolls sideways'] : [];

    for (const element of (dialog ?? document.body).querySelectorAll('*')) {
      const hidden = element.closest('.offscreen, svg, [role=grid], [inert]');
      if (hidden || !element.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
        continue;
      const name = element.ariaLabel ?? element.textContent.trim().slice(0, 30);
      const label = `<${element.localName}> “${name}”`;
      const box = element.getBoundingClientRect();
      const texts = [...element.childNodes].filter(
        (node) => node.nodeType === Node.TEXT_NODE && node.data.trim(),
      );
      const control = element.matches('a, button, input, textarea');

      if (control || texts.length) {
        if (box.left < -0.5 || box.right > clientWidth + 0.5) faults.push(`${label} is off screen`);
        if (element.scrollWidth > element.clientWidth + 1 && !element.matches('input'))
          faults.push(`${label} overflows its box`);
      }
      if (control && Math.min(box.width, box.height) < 43.9)
        faults.push(`${label} is ${box.width.toFixed(1)}×${box.height.toFixed(1)} px`);
      if (playing && !mayScroll && (control || texts.length) && box.bottom > clientHeight + 0.5)
        faults.push(`${label} is below the screen`);

      // A player's name can be any length, so it may break anywhere, as Chinese and Japanese do.
      for (const text of element.matches('bdi') ? [] : texts) {
        for (const { 0: word, index } of text.data.matchAll(
          /[[\p{L}\p{M}]--[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}]]+/gv,
        )) {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          const lines = new Set([...range.getClientRects()].map(({ top }) => top));
          if (lines.size > 1) faults.push(`“${word}” breaks across lines`);
        }
      }
    }
    for (const picture of (dialog ?? document.body).querySelectorAll('div > svg:not([inert] *)')) {
      const [box, frame] = [picture, picture.parentElement].map((one) =>
        one.getBoundingClientRect(),
      );
      if (box.width && (box.left < frame.left - 1 || box.right > frame.right + 1))
        faults.push('A picture leaves its frame');
    }
    return faults;
  }, mayScroll);

/**
 * Text and controls that are cut off, with or without an ellipsis; controls that overlap; and text
 * that shares its place with other text, or with anything drawn that is not its backing.
 */
const collisions = (page: Page) =>
  page.evaluate(() => {
    const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    const lineage = (element) =>
      element === root ? [root] : [element, ...lineage(element.parentElement)];
    const styles = new Map(
      [root, ...root.querySelectorAll('*')].map((one) => [one, getComputedStyle(one)]),
    );
    const isFilled = (element) => styles.get(element).backgroundColor !== 'rgba(0, 0, 0, 0)';
    const meet = (...boxes) =>
      Math.min(...boxes.map((box) => box.right)) - Math.max(...boxes.map((box) => box.left)) > 1 &&
      Math.min(...boxes.map((box) => box.bottom)) - Math.max(...boxes.map((box) => box.top)) > 1;

    function linesOf(text: Text) {
      const range = new Range();
      range.selectNode(text);
      // A line's box has room above and below its letters, which close-set lines share.
      return [...range.getClientRects()].map(
        ({ x, y, width, height }) => new DOMRect(x, y + height * 0.2, width, height * 0.7),
      );
    }

    const things = [...root.querySelectorAll('*')].flatMap((element) => {
      // A board or a picture counts as one thing, whose layers are meant to overlap.
      const inner = element.parentElement.closest(
        'svg, [role=grid], [role=img], [aria-hidden=true]',
      );
      if (inner || element.closest('.offscreen')) return [];
      if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return [];
      const family = lineage(element);
      const box = element.getBoundingClientRect();
      const texts = [...element.childNodes].filter(
        (node) => node instanceof Text && node.data.trim(),
      );
      const drawn = isFilled(element) || element.matches('svg, canvas, img, [role=grid]');
      const name = element.ariaLabel ?? element.textContent.trim().slice(0, 30);
      const clips = family.filter((one) => styles.get(one).overflow !== 'visible');
      return {
        element,
        label: `<${element.localName}> “${name}”`,
        lines: texts.flatMap(linesOf),
        surface: drawn ? [box] : [],
        target: element.matches('a, button, input, textarea, select') ? box : null,
        backing: family.find(isFilled),
        // Words that bring their own backing may float over a scene.
        scene: element.matches('canvas, :has(> canvas), [data-scene]'),
        clips,
        windows: clips.map((one) => one.getBoundingClientRect()),
        // The page is meant to scroll under a bar that sticks.
        bar: family.find((one) => styles.get(one).position === 'sticky'),
      };
    });

    function isCutOff({ lines, target, clips, windows }) {
      const boxes = target ? [...lines, target] : lines;
      return [
        ['overflowX', 'left', 'right'],
        ['overflowY', 'top', 'bottom'],
      ].some(([overflow, start, end]) => {
        for (const [index, clip] of clips.entries()) {
          const way = styles.get(clip)[overflow];
          // Whatever a scroller hides can be brought into view.
          if (way === 'auto' || way === 'scroll') return false;
          const window = windows[index];
          const leaves = (box) => box[start] < window[start] - 1 || box[end] > window[end] + 1;
          if (way !== 'visible' && boxes.some(leaves)) return true;
        }
        return false;
      });
    }

    function overlaps(one, other) {
      if (one === other || one.bar !== other.bar) return false;
      const inView = (box, otherBox) =>
        meet(box, otherBox) && meet(box, otherBox, ...one.windows, ...other.windows);
      if (one.target && other.target && inView(one.target, other.target)) return true;
      const floats = other.scene && one.backing && !one.backing.contains(other.element);
      const behind = floats || other.element.contains(one.element);
      return [...other.lines, ...(behind ? [] : other.surface)].some((box) =>
        one.lines.some((line) => inView(line, box)),
      );
    }

    return things
      .filter(({ lines, target }) => lines.length || target)
      .flatMap((one) => {
        if (isCutOff(one)) return `${one.label} is cut off`;
        const other = things.find((other) => overlaps(one, other));
        return other ? `${one.label} overlaps ${other.label}` : [];
      });
  });
