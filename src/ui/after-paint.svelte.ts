import { untrack } from 'svelte';

/** Follows a value one frame late, for work that the eye does not wait for, such as a screen reader's words. */
export function afterPaint<Value>(read: () => Value): { readonly current: Value } {
  let current = $state.raw(untrack(read));
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => (current = read());
  $effect(() => {
    // A frame's callbacks run before it is painted, and a message that they post arrives after.
    if (read() !== untrack(() => current)) requestAnimationFrame(() => port2.postMessage(null));
  });
  $effect(() => () => port1.close());
  return {
    get current() {
      return current;
    },
  };
}
