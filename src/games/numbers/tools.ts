import { hint, undo } from '../../ui/icons.ts';
import type { ToolName } from './state.ts';

interface ToolFace {
  label: string;
  icon: string;
  keys: string[];
}

export const tools: Record<ToolName, ToolFace> = {
  generate: { label: 'Generate', icon: 'M4 4h16M4 9h16M12 13v8M8 17h8', keys: ['g'] },
  hint: { label: 'Hint', icon: hint, keys: ['h'] },
  undo: { label: 'Undo', icon: undo, keys: ['u'] },
  fifth: {
    label: 'Remove fifth',
    icon: 'M6 5v14M10 5v14M14 5v14M18 5v14M2 16l20-8',
    keys: ['r', 'f'],
  },
  shuffle: {
    label: 'Shuffle',
    icon: 'M3 7h3c6 0 4 10 10 10h5M3 17h3c6 0 4-10 10-10h5M18 4l3 3-3 3M18 14l3 3-3 3',
    keys: ['s'],
  },
  rewind: { label: 'Rewind', icon: 'M11 6l-8 6 8 6zM21 6l-8 6 8 6z', keys: ['w'] },
};

export const toolNames = Object.keys(tools) as ToolName[];
