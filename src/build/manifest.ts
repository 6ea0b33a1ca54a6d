import type { ManifestOptions } from 'vite-plugin-pwa';
import type { GameEntry } from '../engine/contract/entry.ts';
import { addMessages, t } from '../messages/t.ts';
import { compileCatalogue } from './message-files.ts';

addMessages(compileCatalogue('en'));

const icon = (name: string, side: number) => ({
  src: `icons/${name}-${side}.png`,
  sizes: `${side}x${side}`,
  type: 'image/png',
});

const screenshot = (name: string, label: string, form: 'narrow' | 'wide') => ({
  src: `screenshots/${name}.png`,
  sizes: form === 'narrow' ? '390x844' : '1600x720',
  type: 'image/png',
  form_factor: form,
  label,
});

/** It has no `id`: a relative one resolves to the origin's root, not to the app's folder. */
export const manifestOf = (games: readonly GameEntry[]): Partial<ManifestOptions> => ({
  name: 'Fivestop',
  short_name: 'Fivestop',
  description: 'Five small games for the ride to work. No ads, account or network.',
  start_url: './',
  scope: './',
  display: 'standalone',
  background_color: '#faf7f2',
  theme_color: '#faf7f2',
  categories: ['games'],
  icons: [icon('icon', 192), icon('icon', 512), { ...icon('maskable', 512), purpose: 'maskable' }],
  screenshots: [
    screenshot('home', 'Home, with today’s ride', 'narrow'),
    screenshot('line', 'A line of stations', 'narrow'),
    screenshot('ticket', 'A ticket', 'narrow'),
    ...games.map(({ id, name }) => screenshot(id, t(name), 'narrow')),
    screenshot('five-games', 'Home, a line, two games and a ticket', 'wide'),
  ],
  // Android shows only the first three.
  shortcuts: [
    { name: t('title.today'), url: './#/ride' },
    { name: t('common.continue'), url: './#/continue' },
    ...games.map(({ id, name, tagline }) => ({
      name: t(name),
      description: t(tagline),
      url: `./#/${id}`,
    })),
  ].map((shortcut) => ({ ...shortcut, icons: [icon('icon', 192)] })),
});
