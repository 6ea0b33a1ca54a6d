import { bugs } from './bugs.ts';
import { flood } from './flood.ts';
import { numbers } from './numbers.ts';
import { pairs } from './pairs.ts';
import { recall } from './recall.ts';

export const players = [flood, numbers, pairs, recall, bugs];
