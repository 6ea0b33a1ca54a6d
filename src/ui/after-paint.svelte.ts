import { untrack } from 'svelte';

/**
 * Follows a value one task late, for work that the eye does not wait for, such as a screen reader's
 * words. Chromium paints the answer to a tap before it runs other tasks, so the move is drawn first.
 */
export function afterPaint<Value>(read: () => Value): { readonly current: Value } {
  let current = $state.raw(untrack(read));
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => (current = read());
  $effect(() => {
    if (read() !== untrack(() => current)) port2.postMessage(null);
  });
  $effect(() => () => port1.close());
  return {
    get current() {
      return current;
    },
  };
}
