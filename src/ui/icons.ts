// Paths for Icon. An icon that only one game uses lives with that game.
export const pause = 'M8 5v14M16 5v14';
export const play = 'M8 5v14l11-7z';
export const rules = 'M8.5 8.5a3.5 3.5 0 1 1 5.3 3c-1.2.7-1.8 1.4-1.8 2.8M12 19v.1';
export const retry = 'M19.5 12a7.5 7.5 0 1 1-2.2-5.3L20 9M20 4v5h-5';
export const close = 'M6 6l12 12M18 6L6 18';
export const soundOn = 'M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12';
export const soundOff = 'M3 9v6h4l5 4V5L7 9zM16 9.5l5 5M21 9.5l-5 5';
export const share = 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8';
export const flag = 'M6 21V4M6 5c4-3 8 3 13 0v9c-5 3-9-3-13 0';
export const hint = 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4';
export const undo = 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4';
export const previous = 'M15 5l-7 7 7 7';
export const next = 'M9 5l7 7-7 7';
export const tick = 'M5 12.5l4.5 4.5L19 7';
export const bin = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13';
export const chart = 'M5 20v-7M12 20V4M19 20V9';
export const link = 'M9 15l6-6M11 6l1.5-1.5a5 5 0 0 1 7 7L18 13M13 18l-1.5 1.5a5 5 0 0 1-7-7L6 11';
export const sliders = 'M4 7h16M4 17h16M9 4v6M15 14v6';
export const info = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 11v5M12 8v.1';
export const onward = 'M5 12h14M13 6l6 6-6 6';
export const calendar = 'M4 6h16v14H4zM4 11h16M8 3v4M16 3v4';
export const star = 'M12 2.4l3 6.2 6.7.9-4.9 4.8 1.2 6.7-6-3.2L6 21l1.2-6.7-4.9-4.8L9 8.6z';
export const skip = 'M6 5v14l9-7zM19 5v14';
export const train =
  'M2 7h11c5 0 9 4 9 8 0 1.2-1 2-2 2H2M2 12h7V7M13 7v5h8M6 20v.1M12 20v.1M18 20v.1';
export const people =
  'M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2.5 20a6.5 6 0 0 1 13 0M16 4.5a3.5 3.5 0 0 1 0 6.5M18.5 15c2 1 3 2.8 3 5';
