import type { Option, Options } from '../../../engine/contract/game.ts';
import { seatOptions } from '../../../engine/seat-options.ts';
import { phrase } from '../../../messages/phrase.ts';
import { DUEL_SIDES } from '../model/duel/modes.ts';
import { SIZES } from '../model/rules.ts';

const isSolo = ({ mode }: Options) => mode === 'solo';

export const options: readonly Option[] = [
  {
    key: 'mode',
    label: 'match.mode',
    initial: 'solo',
    choices: [
      { value: 'solo', label: 'match.mode.solo' },
      { value: 'computer', label: 'match.computer' },
      { value: 'two', label: 'match.two' },
      { value: 'link', label: 'duel.mode' },
    ],
  },
  ...seatOptions,
  {
    key: 'size',
    label: 'flood.option.size',
    initial: '8',
    choices: SIZES.map(({ side, spare }) => ({
      value: `${side}`,
      label: phrase('common.size', { side }),
      note: phrase('flood.option.spare', { spare }),
    })),
    when: isSolo,
  },
  {
    key: 'duelSize',
    label: 'flood.option.size',
    initial: '8',
    choices: DUEL_SIDES.map((side) => ({
      value: `${side}`,
      label: phrase('common.size', { side }),
    })),
    when: (chosen) => !isSolo(chosen),
  },
  {
    key: 'islands',
    label: 'flood.duel.shape',
    initial: 'off',
    choices: [
      { value: 'off', label: 'flood.duel.square' },
      { value: 'on', label: 'flood.zone.islands' },
    ],
    when: (chosen) => !isSolo(chosen),
  },
  {
    key: 'headStart',
    label: 'flood.duel.headStart',
    initial: 'none',
    folded: true,
    choices: [
      { value: 'none', label: 'flood.duel.nobody' },
      { value: 'first', label: 'flood.duel.forFirst' },
      { value: 'second', label: 'flood.duel.forSecond' },
    ],
    when: ({ mode }) => mode === 'two',
  },
];
