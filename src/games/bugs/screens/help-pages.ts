// The rules as pictures and words, and which of them a deal needs.
import type { MessageKey } from '../../../messages/phrase.ts';
import { t } from '../../../messages/t.ts';
import { posed, type Mark, type Scene } from '../board/painting/scene.ts';
import { creatures, picnicKinds, type BugKind } from '../model/creatures.ts';
import type { Deal, Setting } from '../model/deal.ts';
import { MAX_MULTIPLIER } from '../model/levels.ts';
import { HITS_PER_STEP } from '../model/state.ts';
import type { Food } from '../model/table.ts';
import { castOf } from '../model/waves.ts';

interface Page {
  title: MessageKey;
  text: string;
  setting?: Setting;
  scene: Partial<Scene>;
}

const fresh = (mark: Mark) => ({ mark, age: 0.2 });
const words = (text: string, x: number, y: number, size = 26) =>
  fresh({ type: 'words', text, x, y, size });
const splat = (kind: BugKind, x: number, y: number) =>
  fresh({ type: 'splat', kind, x, y, angle: 0 });

const burger: Food = { kind: 'burger', x: 48, y: 122, eaten: false };
const donut: Food = { kind: 'donut', x: 126, y: 126, eaten: false };

const guard = (deal?: Deal): Page => ({
  title: 'bugs.help.guard.title',
  text: t(deal?.waves.type === 'composed' ? 'bugs.help.guard.station' : 'bugs.help.guard'),
  scene: {
    foods: [burger, donut],
    threatened: [burger],
    bugs: [posed('ant', 36, 44, -0.15), posed('bee', 132, 38, 0.1)],
  },
});

const squash = (): Page => ({
  title: 'bugs.help.squash.title',
  text: t('bugs.help.squash', {
    ant: creatures.ant.points,
    ladybug: creatures.ladybug.points,
    bee: creatures.bee.points,
  }),
  scene: {
    bugs: picnicKinds.map((kind, at) => posed(kind, 28 + at * 56, 112 - (at % 2) * 20)),
    marks: picnicKinds.map((kind, at) =>
      words(t('bugs.table.points', creatures[kind]), 28 + at * 56, 84 - (at % 2) * 20),
    ),
  },
});

const swarm = (): Page => ({
  title: 'bugs.help.swarm.title',
  text: t('bugs.help.swarm', { hits: HITS_PER_STEP, most: MAX_MULTIPLIER }),
  scene: {
    bugs: [posed('ladybug', 132, 120, 0.3), posed('ant', 30, 40, -0.3)],
    marks: [splat('bee', 52, 124), words(t('bugs.times', { multiplier: 3 }), 112, 82, 52)],
  },
});

const wild = (): Page => ({
  title: 'bugs.help.wild.title',
  text: t('bugs.help.wild'),
  setting: 'meadow',
  scene: {
    bugs: [posed('fly', 42, 42, -0.5), posed('butterfly', 122, 60, 0.4), posed('beetle', 66, 120)],
  },
});

const swatter = (hits: number): Page => ({
  title: 'bugs.help.swatter.title',
  text: t('bugs.help.swatter', { hits }),
  setting: 'night',
  scene: {
    marks: [splat('ant', 34, 128), splat('bee', 136, 40), fresh({ type: 'swat', x: 85, y: 80 })],
  },
});

const typing = (): Page => ({
  title: 'bugs.help.type.title',
  text: t('bugs.help.type'),
  scene: {
    bugs: [
      posed('bee', 42, 62, -0.2, { letter: 'f' }),
      posed('ladybug', 110, 118, 0.2, { letter: 'j' }),
    ],
  },
});

const relaxed = (): Page => ({
  title: 'bugs.pace.switch',
  text: t('bugs.help.relaxed'),
  scene: {
    foods: [donut],
    bugs: [posed('ladybug', 48, 70, -0.7)],
    marks: [words(t('bugs.times', { multiplier: '½' }), 120, 76, 44)],
  },
});

const twists: Partial<Record<BugKind, () => Page>> = {
  beetle: () => ({
    title: 'bugs.help.beetle.title',
    text: t('bugs.help.beetle'),
    setting: 'garden',
    scene: {
      bugs: [posed('beetle', 50, 56, -0.3), posed('beetle', 118, 114, -0.3, { look: 'hurt' })],
    },
  }),
  fly: () => ({
    title: 'bugs.help.fly.title',
    text: t('bugs.help.fly'),
    setting: 'garden',
    scene: { bugs: [posed('fly', 116, 50, 0.7), posed('fly', 56, 116, -0.5, { look: 'resting' })] },
  }),
  marcher: () => ({
    title: 'bugs.help.marcher.title',
    text: t('bugs.help.marcher'),
    setting: 'garden',
    scene: {
      bugs: [
        posed('marcher', 40, 36, -0.9),
        posed('marcher', 82, 78, -0.7),
        posed('marcher', 114, 128, -0.4),
      ],
    },
  }),
  butterfly: () => ({
    title: 'bugs.help.butterfly.title',
    text: t('bugs.help.butterfly'),
    setting: 'meadow',
    scene: { bugs: [posed('butterfly', 104, 66, 0.4), posed('ladybug', 46, 122, -0.2)] },
  }),
  thief: () => ({
    title: 'bugs.help.thief.title',
    text: t('bugs.help.thief'),
    setting: 'meadow',
    scene: {
      foods: [{ ...donut, carried: true }],
      bugs: [posed('thief', 58, 70, 0.7, { load: 'donut' })],
    },
  }),
  firefly: () => ({
    title: 'bugs.help.firefly.title',
    text: t('bugs.help.firefly'),
    setting: 'night',
    scene: {
      bugs: [posed('firefly', 58, 66, -0.4), posed('firefly', 122, 120, 0.3, { light: 0.25 })],
    },
  }),
  caterpillar: () => ({
    title: 'bugs.help.caterpillar.title',
    text: t('bugs.help.caterpillar'),
    setting: 'night',
    scene: {
      bugs: [
        posed('caterpillar', 85, 52),
        posed('grub', 40, 124, 0.5),
        posed('grub', 130, 124, -0.5),
      ],
    },
  }),
  queen: () => ({
    title: 'bugs.help.queen.title',
    text: t('bugs.help.queen', {
      taps: creatures.queen.taps!,
      every: creatures.queen.flinch!.every,
    }),
    setting: 'night',
    scene: { bugs: [posed('queen', 85, 85, 0, { health: 0.72 })] },
  }),
};

/** A deal's own twists come first, the one that it teaches before the others. */
export function pagesFor(deal?: Deal): Page[] {
  if (!deal) return [guard(), squash(), swarm(), wild(), relaxed(), typing()];
  const cast = castOf(deal).sort((a, b) => Number(b === deal.lesson) - Number(a === deal.lesson));
  const own = cast.flatMap((kind) => twists[kind]?.() ?? []);
  if (deal.swatter)
    own.splice(deal.lesson === 'swatter' ? 0 : own.length, 0, swatter(deal.swatter));
  const free = deal.waves.type === 'composed' ? [] : [swarm(), wild()];
  return [...own, guard(deal), squash(), ...free, relaxed(), typing()];
}
