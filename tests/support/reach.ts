import type { Page } from '@playwright/test';

/** A phone 390 px wide, zoomed to 200%. */
export const ZOOMED = { width: 195, height: 370 };

/**
 * The controls of the page, or of its topmost dialog, that no scrolling up and down brings under a
 * finger: those that stick out at a side, and those that stay covered or off the screen.
 */
export const controlsOutOfReach = (page: Page) =>
  page.evaluate(() => {
    const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    const { clientWidth } = document.documentElement;
    const scrolls = [...document.querySelectorAll('*')].map((one) => [one, one.scrollTop]);

    function isInReach(control, block) {
      control.scrollIntoView({ block, behavior: 'instant' });
      const { x, y, width, height } = control.getBoundingClientRect();
      const hit = document.elementFromPoint(x + width / 2, y + height / 2);
      const untouchable = getComputedStyle(control).pointerEvents === 'none';
      return untouchable ? hit !== null : control.contains(hit);
    }

    const controls = [...root.querySelectorAll('a, button, input, select, textarea')].filter(
      (one) => one.checkVisibility({ visibilityProperty: true }) && !one.closest('[inert]'),
    );
    const sticksOut = controls.filter((control) => {
      const { left, right } = control.getBoundingClientRect();
      return left < -0.5 || right > clientWidth + 0.5;
    });
    const covered = controls.filter((control) =>
      ['center', 'start', 'end'].every((block) => !isInReach(control, block)),
    );
    for (const [one, top] of scrolls) one.scrollTop = top;
    return [...new Set([...sticksOut, ...covered])].map(
      (one) => `<${one.localName}> “${one.ariaLabel ?? one.textContent.trim().slice(0, 30)}”`,
    );
  });
