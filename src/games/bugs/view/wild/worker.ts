// Paints the tables of the line, Wild swarm and Rules.
import { serveEasels } from '../easels.ts';
import { wild } from './repertoire.ts';

serveEasels(wild);
