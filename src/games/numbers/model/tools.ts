import type { MessageKey } from '../../../messages/phrase.ts';
import { hint, undo } from '../../../ui/icons.ts';
import type { Deal } from './deal.ts';
import type { ToolName } from './state.ts';

interface ToolFace {
  label: MessageKey;
  icon: string;
  keys: string[];
}

export const tools: Record<ToolName, ToolFace> = {
  generate: { label: 'numbers.generate', icon: 'M4 4h16M4 9h16M12 13v8M8 17h8', keys: ['g'] },
  hint: { label: 'play.hint', icon: hint, keys: ['h'] },
  undo: { label: 'play.undo', icon: undo, keys: ['u'] },
  fifth: {
    label: 'numbers.fifth',
    icon: 'M6 5v14M10 5v14M14 5v14M18 5v14M2 16l20-8',
    keys: ['r', 'f'],
  },
  shuffle: {
    label: 'numbers.shuffle',
    icon: 'M3 7h3c6 0 4 10 10 10h5M3 17h3c6 0 4-10 10-10h5M18 4l3 3-3 3M18 14l3 3-3 3',
    keys: ['s'],
  },
  rewind: { label: 'numbers.rewind', icon: 'M11 6l-8 6 8 6zM21 6l-8 6 8 6z', keys: ['w'] },
};

/** The tools under a deal's board, in order. */
export function toolsOf({ scored, generates, question }: Deal): ToolName[] {
  if (question) return generates === 0 ? [] : ['generate'];
  if (scored) return ['fifth', 'shuffle', 'rewind', 'generate', 'hint', 'undo'];
  return generates === 0 ? ['hint', 'undo'] : ['generate', 'hint', 'undo'];
}
