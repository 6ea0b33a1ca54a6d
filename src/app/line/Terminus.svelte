<!-- The board at the top of the map, where the track ends. It lights up once the line is finished. -->
<script lang="ts">
  import { t } from '../../messages/t.ts';
  import Stars from '../../ui/Stars.svelte';
  import { MOST_STARS, type Progress } from './progress.ts';

  let { progress }: { progress: Progress } = $props();

  const finished = $derived(progress.next === null);
  const { stars, total, passed } = $derived(progress);
</script>

<div data-finished={finished || undefined}>
  <Stars count={finished ? Math.floor(total / stars.length) : 0} size={40} arch pop />
  <h2>{t(finished ? 'home.line.finished' : 'pages.line.end')}</h2>
  <p>
    {finished
      ? t('home.line.stars', { total, most: stars.length * MOST_STARS })
      : t('pages.line.toGo', { count: stars.length - passed })}
  </p>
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
</style>
