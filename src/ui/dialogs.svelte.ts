/** What closes each open dialog, oldest first. */
const closers = new Set<() => void>();
let count = $state.raw(0);

/** The open dialogs. Play holds while there is one, and Back closes the topmost. */
export const dialogs = {
  get count(): number {
    return count;
  },

  /** Registers an open dialog, and returns what unregisters it. */
  add(close: () => void): () => void {
    closers.add(close);
    count = closers.size;
    return () => {
      closers.delete(close);
      count = closers.size;
    };
  },

  closeTop(): void {
    [...closers].at(-1)?.();
  },
};
