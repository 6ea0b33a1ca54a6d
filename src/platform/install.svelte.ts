interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** An installed iOS app may not match the media query, but has a flag of its own. */
const runsInstalled =
  matchMedia('(display-mode: standalone)').matches ||
  ('standalone' in navigator && navigator.standalone === true);

let offer = $state.raw<InstallPrompt | null>(null);
let installed = $state(runsInstalled);

addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  offer = event as InstallPrompt;
});
addEventListener('appinstalled', () => (installed = true));

/** An iPad says that it is a Mac, but no Mac has a touch screen. */
export const isIos =
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

export const install = {
  /** How the app can be installed here: by the browser's prompt, by hand on iOS, or not at all. */
  get way(): 'done' | 'prompt' | 'steps' | null {
    if (installed) return 'done';
    return offer ? 'prompt' : isIos ? 'steps' : null;
  },

  prompt(): void {
    // An offer can be used once.
    offer?.prompt().catch(() => {});
    offer = null;
  },
};
