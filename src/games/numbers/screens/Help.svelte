<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { t } from '../../../messages/t.ts';
  import Rule from '../../../ui/Rule.svelte';
  import Sample from '../board/Sample.svelte';
  import type { Deal } from '../model/deal.ts';
  import { levels, MARKS } from '../model/levels.ts';
  import { modeOf } from '../model/modes.ts';

  let { deal }: { deal?: Deal } = $props();

  const scored = $derived(deal?.scored ?? true);

  const puzzleStars = $derived.by(() => {
    if (deal?.question) return t('numbers.help.lookStars');
    return t(deal?.level === 'express' ? 'numbers.help.expressStars' : 'numbers.help.stationStars');
  });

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
  {const words = $derived(t('numbers.help.gems', { pairs: deal.pairs ?? 0 }))}
  {@render rule('gems', t('numbers.help.gems.title'), words)}
{/if}
{#if deal?.diagonals}
  {@render rule('diagonals', t('numbers.help.diagonals.title'), t('numbers.help.diagonals'))}
{/if}
{@render rule(
  'pair',
  t('numbers.help.pair.title'),
  t(scored ? 'numbers.help.pair' : 'numbers.help.pairOnly'),
)}
{@render rule(
  'gaps',
  t('numbers.help.gaps.title'),
  t(scored ? 'numbers.help.gaps' : 'numbers.help.gapsOnly'),
)}
{@render rule(
  'wrap',
  t('numbers.help.wrap.title'),
  t(deal?.diagonals ? 'numbers.help.wrapOnly' : 'numbers.help.wrap'),
)}
{#if deal?.generates !== undefined}
  {const generates = $derived(deal.generates ?? 0)}
  {const title = $derived(t('numbers.help.limit.title', { generates }))}
  {@render rule(generates ? 'generate' : 'order', title, t('numbers.help.limit', { generates }))}
{/if}
{#if scored}
  {@render rule('generate', t('numbers.generate'), t('numbers.help.generate'))}
  {@render rule('stuck', t('numbers.help.stuck.title'), t('numbers.help.stuck'))}
{/if}
{@render rule(
  'stars',
  t('numbers.help.stars.title'),
  scored
    ? [
        t('numbers.help.stars'),
        ...levels.map((level) => {
          const [, two, three] = MARKS[level];
          return t('numbers.help.marks', { level: t(modeOf(level).label), two, three });
        }),
      ].join(' ')
    : puzzleStars,
)}
