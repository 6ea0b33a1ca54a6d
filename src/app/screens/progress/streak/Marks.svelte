<!-- How each day of a week stands in the streak. On a dark ground, set --well and --muted. -->
<script lang="ts">
  import type { Streak } from '../../../../engine/streak.ts';
  import { t } from '../../../../messages/t.ts';
  import Icon from '../../../../ui/Icon.svelte';
  import { tick } from '../../../../ui/icons.ts';
  import { formatDate } from '../../../parts/format.ts';
  import { today } from '../../../state/now.ts';
  import { weekOf } from './week.ts';

  let { streak }: { streak: Streak | null } = $props();

  const MOON = 'M19 14.5A8 8 0 1 1 9.5 5a6.5 6.5 0 0 0 9.5 9.5z';
</script>

<div class="week">
  {#each weekOf(today()) as date (date)}
    {const mark = $derived(streak?.markOf(date) ?? 'open')}
    <div
      class={[mark, { today: date === today() }]}
      role="img"
      aria-label={t('streak.mark', { day: formatDate(date, { weekday: 'long' }), mark })}
    >
      <span class="mark">
        {#if mark === 'played' || mark === 'covered'}
          <Icon path={mark === 'played' ? tick : MOON} size={18} />
        {/if}
      </span>
      {formatDate(date, { weekday: 'narrow' })}
    </div>
  {/each}
</div>

<style>
  .week {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    color: var(--muted);
    font: var(--font-caption);
  }
  .week div {
    display: grid;
    justify-items: center;
    gap: var(--space-1);
  }
  .mark {
    display: grid;
    place-items: center;
    inline-size: 28px;
    block-size: 28px;
    border: 2px solid transparent;
    border-radius: var(--radius-full);
    background: var(--well);
  }
  .played .mark {
    background: var(--gold);
    color: var(--on-gold);
  }
  .covered .mark {
    border-color: var(--gold);
    color: var(--ink);
  }
  .missed .mark {
    border: 2px dashed var(--well);
    background: none;
  }
  .rest .mark {
    scale: 0.3;
  }
  .today {
    color: var(--ink);
    font-weight: var(--bold);
  }
  .today:is(.open, .rest) .mark {
    border-color: var(--ink);
    scale: none;
  }
</style>
