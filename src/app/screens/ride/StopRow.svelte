<!-- One stop on a ride's ticket. It leads to the stop's board, or to its own ticket. -->
<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import Icon from '../../../ui/Icon.svelte';
  import Stars from '../../../ui/Stars.svelte';
  import type { Stop } from '../../round/ride.ts';

  interface Props {
    stop: Stop;
    next: boolean;
    rival?: { name: string; stars: number | null };
  }
  let { stop, next, rival }: Props = $props();

  const { game, result, stars, skipped, path } = $derived(stop);
  const detail = $derived.by(() => {
    if (result) return game.describe(result);
    if (skipped) return t('ride.skipped');
    return t(next ? 'ride.upNext' : game.tagline);
  });
</script>

<li style="--accent: {game.colour}" class={{ lit: result ?? next }}>
  <a href="#/{path}" aria-current={next ? 'step' : undefined}>
    <span class="roundel"><Icon path={game.icon} size={20} /></span>
    <span class="words"><b>{t(game.name)}</b> <span>{detail}</span></span>
    <Stars
      count={stars ?? 0}
      size="var(--stars)"
      label={stars === null ? undefined : t('ticket.stars', { stars })}
    />
    {#if rival}
      <Stars
        count={rival.stars ?? 0}
        size="var(--stars)"
        label={t('ride.theirs', { name: rival.name, stars: rival.stars ?? 0 })}
      />
    {/if}
  </a>
</li>

<style>
  a {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-block-size: clamp(var(--tap), 7.2vh, 64px);
    padding-inline: var(--space-4) var(--space-3);
    color: inherit;
    text-decoration: none;
    outline-offset: -3px;
  }
  /* Each stop draws its own stretch of track. */
  a::before {
    content: '';
    position: absolute;
    inset-block: 0;
    margin-inline-start: 15px;
    border-inline-start: 6px solid var(--well);
  }
  li:first-child a::before {
    inset-block-start: 50%;
  }
  li:last-child a::before {
    inset-block-end: 50%;
  }
  [aria-current] {
    background: color-mix(in srgb, var(--accent) 10%, var(--card));
  }
  .roundel {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    inline-size: 36px;
    block-size: 36px;
    border: 2px solid;
    border-radius: var(--radius-full);
    background: var(--card);
    color: var(--accent-ink);
  }
  .lit .roundel {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  .words {
    display: grid;
    flex: 1;
    min-inline-size: 0;
    padding: 2px var(--space-1);
    color: var(--muted);
    font: var(--font-caption);
    text-wrap: balance;
  }
  /* A rule between the player's stars and the friend's. */
  .words + :global(span) + :global(span) {
    margin-inline-start: -4px;
    padding-inline-start: 4px;
    border-inline-start: 1px solid var(--edge);
  }
  b {
    color: var(--ink);
    font: var(--font-button);
  }
</style>
