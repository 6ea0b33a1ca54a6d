<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { t } from '../../messages/t.ts';
  import Rule from '../../ui/Rule.svelte';
  import Sample from './board/Sample.svelte';
  import type { Deal } from './deal.ts';
  import { levels, MARKS } from './levels.ts';
  import { modeOf } from './modes.ts';

  let { deal }: { deal?: Deal } = $props();

  const scored = $derived(deal?.scored ?? true);

  /** Each picture is a corner of a board, four columns wide. */
  const pictures = {
    pair: {
      cells: '371589654218',
      routes: [
        { ends: [0, 1], way: 'reading' },
        { ends: [3, 7], way: 'column' },
      ],
    },
    gaps: { cells: '400612083085', routes: [{ ends: [0, 3], way: 'reading' }] },
    wrap: { cells: '549001678258', routes: [{ ends: [2, 5], way: 'reading' }] },
    generate: { cells: '1020030123', marked: [7, 8, 9] },
    stuck: { cells: '010020300400' },
    stars: { cells: '000003700000', routes: [{ ends: [5, 6], way: 'reading' }] },
    diagonals: { cells: '281450936781', routes: [{ ends: [0, 10], way: 'diagonal' }] },
    gems: { cells: '52h9c07164e8', routes: [{ ends: [4, 6], way: 'reading' }] },
    order: { cells: '000037380002', routes: [{ ends: [4, 5], way: 'reading' }] },
  } satisfies Record<string, ComponentProps<typeof Sample>>;
</script>

{#snippet rule(name: keyof typeof pictures, title: string, words: string)}
  <Rule {title}>
    {#snippet picture()}<Sample {...pictures[name]} columns={4} />{/snippet}
    {words}
  </Rule>
{/snippet}

{#if deal?.gems}
  {const words = $derived(t('pages.numbers.help.gems', { pairs: deal.pairs ?? 0 }))}
  {@render rule('gems', t('pages.numbers.help.gems.title'), words)}
{/if}
{#if deal?.diagonals}
  {@render rule(
    'diagonals',
    t('pages.numbers.help.diagonals.title'),
    t('pages.numbers.help.diagonals'),
  )}
{/if}
{@render rule(
  'pair',
  t('pages.numbers.help.pair.title'),
  t(scored ? 'pages.numbers.help.pair' : 'pages.numbers.help.pairOnly'),
)}
{@render rule(
  'gaps',
  t('pages.numbers.help.gaps.title'),
  t(scored ? 'pages.numbers.help.gaps' : 'pages.numbers.help.gapsOnly'),
)}
{@render rule(
  'wrap',
  t('pages.numbers.help.wrap.title'),
  t(deal?.diagonals ? 'pages.numbers.help.wrapOnly' : 'pages.numbers.help.wrap'),
)}
{#if deal?.generates !== undefined}
  {const generates = $derived(deal.generates ?? 0)}
  {const title = $derived(t('pages.numbers.help.limit.title', { generates }))}
  {@render rule(
    generates ? 'generate' : 'order',
    title,
    t('pages.numbers.help.limit', { generates }),
  )}
{/if}
{#if scored}
  {@render rule('generate', t('numbers.generate'), t('pages.numbers.help.generate'))}
  {@render rule('stuck', t('pages.numbers.help.stuck.title'), t('pages.numbers.help.stuck'))}
{/if}
{@render rule(
  'stars',
  t('pages.numbers.help.stars.title'),
  scored
    ? [
        t('pages.numbers.help.stars'),
        ...levels.map((level) => {
          const [, two, three] = MARKS[level];
          return t('pages.numbers.help.marks', { level: t(modeOf(level).label), two, three });
        }),
      ].join(' ')
    : t('pages.numbers.help.stationStars'),
)}
