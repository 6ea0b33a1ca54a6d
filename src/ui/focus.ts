/** Gives the focus to the screen itself, as when the control that had it is about to go. */
export const focusScreen = (): void =>
  document.querySelector('main')?.focus({ preventScroll: true });
