import type { Settings } from '../storage/settings.ts';

/** Applies the theme and symbols, and follows the system's theme until the returned call. */
export function applyAppearance({ theme, symbols }: Settings): () => void {
  const root = document.documentElement;
  const system = matchMedia('(prefers-color-scheme: dark)');
  const paint = () => {
    const dark = theme === 'system' ? system.matches : theme === 'dark';
    root.dataset.theme = dark ? 'dark' : 'light';
    document
      .querySelector('[name=theme-color]')
      ?.setAttribute('content', dark ? '#14161c' : '#faf7f2');
  };
  root.dataset.symbols = symbols ? 'on' : 'off';
  paint();
  system.addEventListener('change', paint);
  return () => system.removeEventListener('change', paint);
}
