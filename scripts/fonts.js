import { spawnSync } from 'node:child_process';
import { installWithApt } from './programs.js';

/** Whether Linux's font list has a face for this language. Other systems come with them all. */
function canWrite(/** @type {string} */ tag) {
  const { error, stdout } = spawnSync('fc-list', [`:lang=${tag}`], { encoding: 'utf8' });
  return Boolean(error) || stdout !== '';
}

/** The layout tests measure Arabic, Hindi, Japanese and Chinese text, which takes real fonts. */
export function needFonts() {
  if (['ar', 'hi', 'ja', 'zh-cn'].every(canWrite)) return;
  if (!installWithApt('fonts-noto-core', 'fonts-noto-cjk'))
    console.log('Some scripts have no font here. Install Noto, or their layout tests may fail.');
}
