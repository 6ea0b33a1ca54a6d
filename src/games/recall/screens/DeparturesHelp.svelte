<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import Rule from '../../../ui/Rule.svelte';
  import type { Row } from '../board/departures/rows.ts';
  import Rows from '../board/departures/Rows.svelte';
  import { listsTimes, type Timetable } from '../model/deal.ts';
  import Sample from './Sample.svelte';

  /** The boards in play. Without them, every kind is explained. */
  let { timetable }: { timetable: Timetable | null } = $props();
</script>

{#snippet board(length: number, rows: Row[])}
  <Sample><div><Rows {rows} {length} /></div></Sample>
{/snippet}

<Rule title={t('recall.twist.departures')}>
  {#snippet picture()}
    {@render board(1, [
      { kind: 'shown', place: 'castle', digits: '4' },
      { kind: 'shown', place: 'beach', digits: '9' },
      { kind: 'shown', place: 'zoo', digits: '2' },
    ])}
  {/snippet}
  {t('recall.help.departures')}
</Rule>
{#if !timetable || listsTimes(timetable)}
  <Rule title={t('recall.twist.times')}>
    {#snippet picture()}
      {@render board(4, [
        { kind: 'shown', place: 'airport', digits: '1720' },
        { kind: 'shown', place: 'circus', digits: '1745' },
        { kind: 'shown', place: 'harbour', digits: '1805' },
      ])}
    {/snippet}
    {t('recall.help.times')}
  </Rule>
{/if}
{#if !timetable || timetable.asks === 'place'}
  <Rule title={t('recall.twist.whereTo')}>
    {#snippet picture()}
      {@render board(1, [
        { kind: 'askPlace', place: 'zoo', digits: '2' },
        { kind: 'askPlace', digits: '4', current: true },
        { kind: 'unasked' },
      ])}
    {/snippet}
    {t('recall.help.whereTo')}
  </Rule>
{/if}
{#if !timetable || timetable.change}
  <Rule title={t('recall.twist.change')}>
    {#snippet picture()}
      {@render board(1, [
        { kind: 'shown' },
        { kind: 'changed', place: 'beach', digits: '5' },
        { kind: 'shown' },
      ])}
    {/snippet}
    {t('recall.help.change')}
  </Rule>
{/if}

<style>
  div {
    --least-name: 0.8;
    block-size: 86cqw;
    container-type: size;
  }
</style>
