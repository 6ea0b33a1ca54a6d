// Draws a postcard with its border and greeting, as a picture to share.
import { t } from '../../../../messages/t.ts';
import { cardOf } from './card.ts';
import { loadArt } from './load-art.ts';
import type { Painting } from './painting.ts';
import { greetingOf, monthName } from './words.ts';

const SCENE = { width: 1500, height: 1000 };
const BORDER = 48;
const CAPTION = 150;

export async function drawPostcard(canvas: HTMLCanvasElement, { month, pieces }: Painting) {
  const [{ painterOf }] = await Promise.all([loadArt(), document.fonts.ready]);
  canvas.width = SCENE.width + 2 * BORDER;
  canvas.height = BORDER + SCENE.height + CAPTION;
  const pen = canvas.getContext('2d')!;
  pen.fillStyle = '#ffffff';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.translate(BORDER, BORDER);
  painterOf(cardOf(month))(pen, SCENE.width, pieces);

  const family = getComputedStyle(canvas).getPropertyValue('--sign');
  const write = (
    text: string,
    align: 'start' | 'end',
    size: number,
    ink: string,
    share: number,
  ) => {
    const x = (align === 'start') === (document.dir === 'rtl') ? SCENE.width : 0;
    Object.assign(pen, { font: `600 ${size}px ${family}`, fillStyle: ink, textAlign: align });
    pen.fillText(text, x, SCENE.height + 96, share * SCENE.width);
  };
  write(greetingOf(month), 'start', 62, '#1b1d24', 0.62);
  write(`${t('title.app')} · ${monthName(month)}`, 'end', 38, '#585a63', 0.35);
}
