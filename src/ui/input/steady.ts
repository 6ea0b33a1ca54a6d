import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/**
 * A stage has `--touch-action: none`, for the parts of it that two thumbs drum on. Without that,
 * Chromium takes a chain of three overlapping touches for a pinch, and cancels them. This marks a
 * stage that overflows or is zoomed in, which goes without, since a finger must be able to move it.
 */
export const holdSteady: Attachment<HTMLElement> = (stage) => {
  function update() {
    const foot = stage.getBoundingClientRect().bottom + 1;
    const fits = [...stage.children].every((part) => part.getBoundingClientRect().bottom <= foot);
    const steady = fits && visualViewport!.scale < 1.01;
    stage.toggleAttribute('data-movable', !steady);
  }
  const observer = new ResizeObserver(update);
  for (const part of [stage, ...stage.children]) observer.observe(part);
  const stopListening = on(visualViewport!, 'resize', update);
  return () => {
    observer.disconnect();
    stopListening();
  };
};
