/**
 * Runs in the page, after `watchTable`, and puts a player in `window.robot`. It taps each bug only
 * as it nears food, which keeps the table as full as it can be, and restarts after a win. It also hands out the game's
 * animation frames, so that it can hurry through them or time each one.
 */
export function installRobot(foods: { x: number; y: number }[]) {
  const NEAR = 48;
  const realFrame = window.requestAnimationFrame.bind(window);
  let asked = null;
  let onAsked = () => {};
  let now = 0;
  window.requestAnimationFrame = (callback) => {
    asked = callback;
    onAsked();
    return 1;
  };
  window.cancelAnimationFrame = () => (asked = null);

  /** A packed bug is ten numbers, of which the first two are its place. */
  function bugs() {
    const numbers = window.picture.bugs;
    return Array.from({ length: numbers.length / 10 }, (_, at) => ({
      x: numbers[at * 10],
      y: numbers[at * 10 + 1],
    }));
  }

  async function frame(ms) {
    while (!asked) {
      const result = document.querySelector('dialog');
      if (result && !/You won/.test(result.textContent)) throw new Error('The robot has lost.');
      [...(result?.querySelectorAll('button') ?? [])]
        .find((one) => /Restart/.test(one.textContent))
        ?.click();
      await new Promise((resolve) => setTimeout((onAsked = resolve), 100));
    }
    const callback = asked;
    asked = null;
    const start = performance.now();
    callback((now += ms));
    // Svelte updates the figures in a microtask, which was queued before this one.
    await null;
    return { ms: performance.now() - start, bugs: bugs().length };
  }

  function defend() {
    const canvas = document.querySelector('[role=img] canvas');
    const { left, top, width } = canvas.getBoundingClientRect();
    for (const { x, y } of bugs()) {
      if (!foods.some((food) => Math.hypot(food.x - x, food.y - y) < NEAR)) continue;
      const place = { clientX: left + (x * width) / 400, clientY: top + (y * width) / 400 };
      canvas.dispatchEvent(new PointerEvent('pointerdown', { ...place, bubbles: true }));
      window.robot.taps++;
    }
  }

  window.robot = {
    taps: 0,

    async hurry(seconds) {
      for (let done = 0; done < seconds * 10; done++) {
        await frame(100);
        defend();
        await new Promise((resolve) => setTimeout(resolve));
      }
      // Saves that are still queued would count as heap.
      await new Promise((resolve) => setTimeout(resolve, 500));
    },

    async time(frames, leastBugs) {
      const costs = [];
      while (costs.length < frames) {
        await new Promise(realFrame);
        const cost = await frame(1000 / 60);
        defend();
        if (cost.bugs >= leastBugs) costs.push(cost);
      }
      return costs;
    },
  };
}
