import { expect, test, vi } from 'vitest';
import { plainKey } from '../../../src/ui/input/keys.ts';

vi.stubGlobal('Element', EventTarget);

test.each([
  ['US, with Caps Lock', 'KeyP', 'P', 'p'],
  ['Russian', 'KeyP', 'з', 'p'],
  ['Greek', 'KeyQ', ';', 'q'],
  ['Hebrew', 'KeyW', "'", 'w'],
  ['Arabic, where one key types two letters', 'KeyB', 'لا', 'b'],
  ['Korean, through an input method', 'KeyH', 'Process', 'h'],
  ['Turkish', 'KeyI', 'İ', 'i'],
  ['French, by the letter on the key', 'KeyQ', 'a', 'a'],
  ['Dvorak, by the letter on the key', 'KeyR', 'p', 'p'],
  ['French', 'Digit1', '&', '1'],
  ['Persian', 'Numpad4', '۴', '4'],
  ['any, with Num Lock off', 'Numpad4', 'ArrowLeft', 'arrowleft'],
  ['any', 'NumpadEnter', 'Enter', 'enter'],
  ['a screen keyboard, which has no places', '', '7', '7'],
])('on %s, %s typing %s is %s', (_, code, key, name) => {
  expect(plainKey({ code, key } as KeyboardEvent)).toBe(name);
});

test('a press with Ctrl, or one that autofill sends, is no shortcut', () => {
  expect(plainKey({ code: 'KeyP', key: 'з', ctrlKey: true } as KeyboardEvent)).toBeNull();
  expect(plainKey({} as KeyboardEvent)).toBeNull();
});
