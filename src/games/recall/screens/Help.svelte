<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import Rule from '../../../ui/Rule.svelte';
  import Stars from '../../../ui/Stars.svelte';
  import Comparison from '../board/Comparison.svelte';
  import Flaps from '../board/Flaps.svelte';
  import { isSet, timetableOf, type Deal } from '../model/deal.ts';
  import DeparturesHelp from './DeparturesHelp.svelte';
  import Sample from './Sample.svelte';

  let { deal }: { deal?: Deal } = $props();

  const inSet = $derived(deal && isSet(deal));
  const timetable = $derived(deal ? timetableOf(deal) : null);
</script>

{#snippet example(shown: string, typed: string)}
  <Sample>
    <Flaps digits={shown} groups={[shown.length]} />
    <Flaps digits={typed} groups={[typed.length]} tone="right" />
  </Sample>
{/snippet}

{#if timetable}<DeparturesHelp {timetable} />{/if}
{#if deal?.display === 'keys'}
  <Rule title={t('recall.help.keys.title')}>
    {#snippet picture()}
      <svg viewBox="0 0 90 90">
        {#each { length: 9 }, key}
          {const x = 2 + 30 * (key % 3)}
          {const y = 2 + 30 * Math.floor(key / 3)}
          <rect class={{ lit: key === 5 }} {x} {y} width="26" height="26" rx="7" />
        {/each}
        <path d="M15 75V45L45 15l30 30M69 45h6v-6" />
      </svg>
    {/snippet}
    {t('recall.help.keys')}
  </Rule>
{:else if deal?.display === 'unbroken' && deal.order !== 'sorted'}
  <Rule title={t('recall.twist.spot')}>
    {#snippet picture()}<Sample><Flaps digits="934562" groups={[6]} /></Sample>{/snippet}
    {t('recall.help.spot')}
  </Rule>
{:else if deal?.display === 'beats'}
  <Rule title={t('recall.help.beats.title')}>
    {#snippet picture()}
      <Sample><Flaps digits="407   " /><Flaps digits="   193" /></Sample>
    {/snippet}
    {t(timetable ? 'recall.help.oneByOne' : 'recall.help.beats')}
  </Rule>
{/if}
{#if deal?.order === 'reversed'}
  <Rule title={t('recall.help.reversed.title')}>
    {#snippet picture()}{@render example('407', '704')}{/snippet}
    {t('recall.help.reversed')}
  </Rule>
{:else if deal?.order === 'sorted'}
  <Rule title={t('recall.help.sorted.title')}>
    {#snippet picture()}{@render example('7274', '2477')}{/snippet}
    {t('recall.help.sorted')}
  </Rule>
{/if}
{#if !timetable}
  <Rule title={t('recall.help.read.title')}>
    {#snippet picture()}<Sample left={0.6}><Flaps digits="407193" /></Sample>{/snippet}
    {t('recall.help.read')}
  </Rule>
  <Rule title={t('recall.help.type.title')}>
    {#snippet picture()}
      <Sample><Flaps digits="4071" groups={[3, 3]} tone="typed" cursor={4} /></Sample>
    {/snippet}
    {t('recall.help.type')}
  </Rule>
{/if}
{#if deal?.mode === 'express'}
  <Rule title={t('recall.help.express.title')}>
    {#snippet picture()}<Stars count={2} size="28cqw" arch />{/snippet}
    {t('recall.help.express')}
  </Rule>
{:else if inSet}
  <Rule title={t('recall.help.set.title')}>
    {#snippet picture()}<Stars count={2} size="28cqw" arch />{/snippet}
    {t('recall.help.set')}
  </Rule>
{:else}
  <Rule title={t('recall.help.climb.title')}>
    {#snippet picture()}
      <Sample><Comparison answer="407193" typed="407183" wrong={[4]} /></Sample>
    {/snippet}
    {t('recall.help.climb')}
  </Rule>
  <Rule title={t('recall.help.modes.title')}>
    {#snippet picture()}
      <Sample>
        {#each ['4071', '40719', '407193'] as digits (digits)}
          <Flaps {digits} groups={[3, 3]} />
        {/each}
      </Sample>
    {/snippet}
    {t('recall.help.modes')}
  </Rule>
{/if}
<Rule title={t('recall.help.interrupted.title')}>
  {#snippet picture()}<Sample left={1}><Flaps digits="852660" /></Sample>{/snippet}
  {t('recall.help.interrupted')}
</Rule>
{#if !inSet}<DeparturesHelp timetable={null} />{/if}

<style>
  rect {
    fill: var(--well);
  }
  .lit {
    fill: var(--gold);
  }
  path {
    fill: none;
    stroke: var(--accent-ink);
    stroke-width: 3.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
