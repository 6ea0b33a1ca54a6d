// The rules as pictures and words, and which of them a deal needs.
import type { MessageKey } from '../../messages/phrase.ts';
import { t } from '../../messages/t.ts';
import { creatures, picnicKinds, type BugKind } from './creatures.ts';
import type { Deal, Setting } from './deal.ts';
import { MAX_MULTIPLIER } from './levels.ts';
import { HITS_PER_STEP } from './state.ts';
import type { Food } from './table.ts';
import { posed, type Mark, type Scene } from './view/scene.ts';
import { castOf } from './waves.ts';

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
  title: 'pages.bugs.help.guard.title',
  text: t(
    deal?.waves.type === 'composed' ? 'pages.bugs.help.guard.station' : 'pages.bugs.help.guard',
  ),
  scene: {
    foods: [burger, donut],
    threatened: [burger],
    bugs: [posed('ant', 36, 44, -0.15), posed('bee', 132, 38, 0.1)],
  },
});

const squash = (): Page => ({
  title: 'pages.bugs.help.squash.title',
  text: t('pages.bugs.help.squash', {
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
  title: 'pages.bugs.help.swarm.title',
  text: t('pages.bugs.help.swarm', { hits: HITS_PER_STEP, most: MAX_MULTIPLIER }),
  scene: {
    bugs: [posed('ladybug', 132, 120, 0.3), posed('ant', 30, 40, -0.3)],
    marks: [splat('bee', 52, 124), words(t('bugs.times', { multiplier: 3 }), 112, 82, 52)],
  },
});

const wild = (): Page => ({
  title: 'pages.bugs.help.wild.title',
  text: t('pages.bugs.help.wild'),
  setting: 'meadow',
  scene: {
    bugs: [posed('fly', 42, 42, -0.5), posed('butterfly', 122, 60, 0.4), posed('beetle', 66, 120)],
  },
});

const swatter = (hits: number): Page => ({
  title: 'pages.bugs.help.swatter.title',
  text: t('pages.bugs.help.swatter', { hits }),
  setting: 'night',
  scene: {
    marks: [splat('ant', 34, 128), splat('bee', 136, 40), fresh({ type: 'swat', x: 85, y: 80 })],
  },
});

const typing = (): Page => ({
  title: 'pages.bugs.help.type.title',
  text: t('pages.bugs.help.type'),
  scene: {
    bugs: [
      posed('bee', 42, 62, -0.2, { letter: 'f' }),
      posed('ladybug', 110, 118, 0.2, { letter: 'j' }),
    ],
  },
});

const twists: Partial<Record<BugKind, () => Page>> = {
  beetle: () => ({
    title: 'pages.bugs.help.beetle.title',
    text: t('pages.bugs.help.beetle'),
    setting: 'garden',
    scene: {
      bugs: [posed('beetle', 50, 56, -0.3), posed('beetle', 118, 114, -0.3, { look: 'hurt' })],
    },
  }),
  fly: () => ({
    title: 'pages.bugs.help.fly.title',
    text: t('pages.bugs.help.fly'),
    setting: 'garden',
    scene: { bugs: [posed('fly', 116, 50, 0.7), posed('fly', 56, 116, -0.5, { look: 'resting' })] },
  }),
  marcher: () => ({
    title: 'pages.bugs.help.marcher.title',
    text: t('pages.bugs.help.marcher'),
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
    title: 'pages.bugs.help.butterfly.title',
    text: t('pages.bugs.help.butterfly'),
    setting: 'meadow',
    scene: { bugs: [posed('butterfly', 104, 66, 0.4), posed('ladybug', 46, 122, -0.2)] },
  }),
  thief: () => ({
    title: 'pages.bugs.help.thief.title',
    text: t('pages.bugs.help.thief'),
    setting: 'meadow',
    scene: {
      foods: [{ ...donut, carried: true }],
      bugs: [posed('thief', 58, 70, 0.7, { load: 'donut' })],
    },
  }),
  firefly: () => ({
    title: 'pages.bugs.help.firefly.title',
    text: t('pages.bugs.help.firefly'),
    setting: 'night',
    scene: {
      bugs: [posed('firefly', 58, 66, -0.4), posed('firefly', 122, 120, 0.3, { light: 0.25 })],
    },
  }),
  caterpillar: () => ({
    title: 'pages.bugs.help.caterpillar.title',
    text: t('pages.bugs.help.caterpillar'),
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
    title: 'pages.bugs.help.queen.title',
    text: t('pages.bugs.help.queen', {
      taps: creatures.queen.taps!,
      every: creatures.queen.flinch!.every,
    }),
    setting: 'night',
    scene: { bugs: [posed('queen', 85, 85, 0, { health: 0.72 })] },
  }),
};

/** A deal's own twists come first, the one that it teaches before the others. */
export function pagesFor(deal?: Deal): Page[] {
  if (!deal) return [guard(), squash(), swarm(), wild(), typing()];
  const cast = castOf(deal).sort((a, b) => Number(b === deal.lesson) - Number(a === deal.lesson));
  const own = cast.flatMap((kind) => twists[kind]?.() ?? []);
  if (deal.swatter)
    own.splice(deal.lesson === 'swatter' ? 0 : own.length, 0, swatter(deal.swatter));
  const free = deal.waves.type === 'composed' ? [] : [swarm(), wild()];
  return [...own, guard(deal), squash(), ...free, typing()];
}
