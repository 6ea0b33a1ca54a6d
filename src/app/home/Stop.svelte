<!-- One of the five stops on Home's board, with its stretch of track and its stars. -->
<script lang="ts">
  import { starsOf } from '../../engine/mode.ts';
  import { t } from '../../messages/t.ts';
  import type { GameEntry } from '../../ui/game-module.ts';
  import Icon from '../../ui/Icon.svelte';
  import Stars from '../../ui/Stars.svelte';
  import type { GameSummary } from './summary.ts';
  import { entranceOf } from './ways.ts';

  interface Props {
    game: GameEntry;
    summary?: GameSummary;
    /** It leads to the game's first station, and not to its daily. */
    welcome: boolean;
    /** The train stands here. */
    next: boolean;
  }
  let { game, summary, welcome, next }: Props = $props();

  const daily = $derived(summary?.daily);
  const link = $derived.by(() => {
    const values = { game: t(game.name) };
    if (!summary) return { path: game.id, label: values.game };
    if (welcome) return { path: entranceOf(summary), label: t('core.home.try', values) };
    const label = t(daily ? 'core.home.dailyDone' : 'core.home.dailyNotDone', values);
    return { path: `${game.id}/daily`, label };
  });
</script>

<a
  class={{ lit: welcome || daily, next }}
  style="--accent: {game.colour}"
  href="#/{link.path}"
  aria-label={link.label}
>
  <span class="above">
    {#if next}
      <svg viewBox="0 0 48 18" aria-hidden="true">
        <path
          class="car"
          d="M3 0h25c9 0 16 6 19.5 12 .7 1.5 0 3-2 3H3a3 3 0 0 1-3-3V3a3 3 0 0 1 3-3z"
        />
        <path class="glass" d="M4 3.5h6v5H4zM13 3.5h6v5h-6zM22 3.5h6v5h-6zM31 3.5q6 1 9.5 5H31z" />
        <path class="stripe" d="M0 10.5h46.5l1 2H0z" />
        <path class="car" d="M6 15a3 3 0 0 0 6 0zM33 15a3 3 0 0 0 6 0z" />
      </svg>
    {/if}
  </span>
  <span class="track"><span class="roundel"><Icon path={game.icon} /></span></span>
  <span class="below">
    {#if daily}<Stars count={starsOf(game, daily) ?? 0} size="4.4cqi" />{/if}
  </span>
</a>

<style>
  a {
    --hollow: var(--night-well);
    display: grid;
    flex: 1;
    grid-template: 7.5cqi auto 5.5cqi / minmax(0, 1fr);
    border-radius: var(--radius);
    color: var(--on-night-muted);
    outline-color: var(--on-night);
    outline-offset: -3px;
  }
  span {
    display: grid;
    place-items: center;
  }
  .above {
    align-items: end;
    padding-block-end: 1.2cqi;
  }
  svg {
    inline-size: 13cqi;
    animation: pull-in var(--slow) var(--ease);
  }
  .car {
    fill: var(--on-night);
  }
  .glass {
    fill: var(--night);
  }
  .stripe {
    fill: var(--accent);
  }
  .track {
    position: relative;
  }
  .track::before {
    content: '';
    position: absolute;
    inset-inline: 0;
    border-block-start: 1.8cqi solid var(--night-well);
  }
  a:first-child .track::before {
    inset-inline-start: 50%;
  }
  a:last-child .track::before {
    inset-inline-end: 50%;
  }
  .lit .track::before {
    border-color: var(--accent);
  }
  .roundel {
    position: relative;
    inline-size: 12.5cqi;
    block-size: 12.5cqi;
    border: 2px solid;
    border-radius: var(--radius-full);
    background: var(--night);
  }
  .roundel > :global(svg) {
    inline-size: 62%;
    block-size: 62%;
  }
  :is(.lit, .next) .roundel {
    background: var(--accent);
    color: var(--on-accent);
  }
  a:active .roundel {
    background-image: linear-gradient(var(--pressed) 0 0);
  }
  .below {
    align-items: end;
  }
  @keyframes pull-in {
    from {
      opacity: 0;
      translate: -50%;
    }
  }
</style>
