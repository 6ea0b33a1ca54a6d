import { afterEach, expect, test, vi } from 'vitest';
import { defaultSettings, loadSettings, saveSettings } from '../../../src/storage/settings.ts';

function storeText(text: string | null) {
  vi.stubGlobal('localStorage', { getItem: () => text, setItem: (_, next) => (text = next) });
}

afterEach(() => vi.unstubAllGlobals());

test('a first visit has the defaults, and no damage', () => {
  storeText(null);
  expect(loadSettings()).toEqual({ settings: defaultSettings });
});

test('settings come back as they were saved', () => {
  storeText(null);
  const settings = {
    ...defaultSettings,
    theme: 'dark',
    vibration: false,
    name: 'Åsa',
    options: { flood: { size: '6' } },
  };
  expect(saveSettings(settings)).toBe(true);
  expect(loadSettings()).toEqual({ settings });
});

test.each(['', '{"theme":"da', 'null', '[]', '7'])(
  'the text %j is damage, and gives the defaults',
  (text) => {
    storeText(text);
    expect(loadSettings()).toEqual({ settings: defaultSettings, damaged: text });
  },
);

test.each(Object.keys(defaultSettings))('a bad %s leaves the other settings standing', (field) => {
  const sound = { theme: 'dark', sound: true, symbols: false };
  const text = JSON.stringify({ ...sound, [field]: 7 });
  storeText(text);
  expect(loadSettings()).toEqual({
    settings: { ...defaultSettings, ...sound, [field]: defaultSettings[field] },
    damaged: text,
  });
});

test('with no localStorage the defaults stand, and saving says that it failed', () => {
  vi.stubGlobal('localStorage', undefined);
  expect(loadSettings()).toEqual({ settings: defaultSettings });
  expect(saveSettings(defaultSettings)).toBe(false);
});
