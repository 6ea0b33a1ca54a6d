import type { Settings } from '../../storage/settings.ts';

/** Applies the settings that styles read, and follows the system's theme until the returned call. */
export function applyAppearance({
  theme,
  symbols,
  controlsLeft,
}: Pick<Settings, 'theme' | 'symbols' | 'controlsLeft'>): () => void {
  const root = document.documentElement;
  const system = matchMedia('(prefers-color-scheme: dark)');
  const paint = () => {
    const dark = theme === 'system' ? system.matches : theme === 'dark';
    root.dataset.theme = dark ? 'dark' : 'light';
    document
      .querySelector('[name=theme-color]')
      ?.setAttribute('content', getComputedStyle(root).backgroundColor);
  };
  root.dataset.symbols = symbols ? 'on' : 'off';
  root.dataset.controls = controlsLeft ? 'left' : 'right';
  paint();
  system.addEventListener('change', paint);
  return () => system.removeEventListener('change', paint);
}
