<!--
  The board at the top of the map, where the track ends. It lights up once the line is finished,
  and with every star the golden train pulls in under fireworks.
-->
<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import Stars from '../../../ui/Stars.svelte';
  import { LIVERIES } from '../../parts/train/liveries.ts';
  import Train from '../../parts/train/Train.svelte';
  import Fireworks from './Fireworks.svelte';
  import { hasEveryStar, MOST_STARS, type Progress } from './progress.ts';

  let { progress }: { progress: Progress } = $props();

  const finished = $derived(progress.next === null);
  const { stars, total, passed } = $derived(progress);
  const perfect = $derived(hasEveryStar(stars));
</script>

<div data-finished={finished || undefined} class={{ perfect }}>
  {#if perfect}<Fireworks />{/if}
  <Stars count={finished ? Math.floor(total / stars.length) : 0} size={40} arch pop />
  <h2>{t(perfect ? 'line.everyStar' : finished ? 'home.line.finished' : 'line.end')}</h2>
  <p>
    {finished
      ? t('home.line.stars', { total, most: stars.length * MOST_STARS })
      : t('line.toGo', { count: stars.length - passed })}
  </p>
  {#if perfect}<span><Train livery={LIVERIES.gold} cars={4} /></span>{/if}
</div>

<style>
  div {
    --hollow: var(--night-well);
    display: grid;
    flex: none;
    justify-items: center;
    gap: var(--space-1);
    padding: var(--space-6) var(--space-4);
    border-block-end: 10px solid var(--accent);
    background: var(--night);
    color: var(--on-night);
    text-align: center;
  }
  [data-finished] h2 {
    color: var(--gold);
  }
  p {
    color: var(--on-night-muted);
    font: var(--font-small);
  }
  .perfect {
    padding-block: var(--space-4) 0;
    border-color: var(--gold);
    overflow: clip;
  }
  span {
    inline-size: min(100%, 300px);
    margin-block-start: var(--space-4);
    animation: pull-in calc(4 * var(--slow)) var(--ease);
  }
  @keyframes pull-in {
    from {
      translate: calc(-100vw * var(--forward));
    }
  }
</style>
