import globalData from '@csstools/postcss-global-data';
import { fileURLToPath } from 'node:url';
import customMedia from 'postcss-custom-media';

const breakpoints = fileURLToPath(new URL('src/ui/breakpoints.css', import.meta.url));

/** Lets any style sheet or component write `@media (--landscape)`. */
export default { plugins: [globalData({ files: [breakpoints] }), customMedia()] };
