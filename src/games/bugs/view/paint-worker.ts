// Paints tables that hold only the first three bugs. It is much smaller than `wild/worker.ts`.
import { picnicArt } from './art/picnic.ts';
import { serveEasels } from './easels.ts';
import { paintOver } from './paint-marks.ts';
import { paintBug } from './paint.ts';

serveEasels({ art: picnicArt, paintBug, paintOver });
