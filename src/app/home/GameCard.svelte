<!-- A game on Home: its picture, where the player stands in it, and how far along its line. -->
<script lang="ts">
  import { t } from '../../messages/t.ts';
  import type { GameEntry } from '../../ui/game-module.ts';
  import { roundLabel, variantLabel } from '../labels.ts';
  import Meter from '../line/Meter.svelte';
  import { describeProgress, unridden } from '../line/progress.ts';
  import StarCount from '../line/StarCount.svelte';
  import Thumbnail from '../parts/Thumbnail.svelte';
  import type { GameSummary } from './summary.ts';
  import { entranceOf } from './ways.ts';

  let { game, summary }: { game: GameEntry; summary?: GameSummary } = $props();

  const standing = $derived.by(() => {
    const { paused, line, best } = summary ?? {};
    if (paused) return t('home.paused', { round: roundLabel(game, paused) });
    if (line?.passed) return describeProgress(line);
    if (!best) return t(game.tagline);
    return t('home.best', {
      result: game.describe(best),
      mode: variantLabel(game, best.variant),
    });
  });
</script>

<a class="card" style="--accent: {game.colour}" href="#/{summary ? entranceOf(summary) : game.id}">
  <span class="picture" data-emblem={game.id}><Thumbnail {game} /></span>
  <span class="words">
    <span class="top">
      <b>{t(game.name)}</b>
      {#if summary?.line.total}<StarCount progress={summary.line} />{/if}
    </span>
    <bdi class={{ paused: summary?.paused }}>{standing}</bdi>
    <Meter progress={summary?.line ?? unridden(game.line)} />
  </span>
</a>

<style>
  a {
    display: flex;
    gap: var(--space-3);
    min-block-size: var(--card-height);
    padding: var(--inset);
    padding-inline-end: var(--space-4);
    color: inherit;
    text-decoration: none;
  }
  a:active {
    background-image: linear-gradient(var(--pressed) 0 0);
  }
  .picture {
    flex: none;
    align-self: start;
    inline-size: calc(var(--card-height) - 2 * var(--inset));
    transition: rotate var(--brisk) var(--spring);
  }
  @media (hover: hover) {
    a:hover .picture {
      rotate: -4deg;
    }
  }
  /* The name and the meter keep their places, whether what is between takes one line or two. */
  .words {
    display: grid;
    flex: 1;
    grid-template: auto 1fr / minmax(0, 1fr);
    margin-block: calc(var(--inset) / 2 - 6px);
  }
  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    font-size: max(var(--text-s), var(--card-height) / 7);
  }
  b {
    font: var(--font-heading);
    font-size: clamp(var(--text-l), var(--card-height) / 4, var(--text-2xl));
  }
  bdi {
    color: var(--muted);
    font: var(--font-caption);
    font-size: clamp(var(--text-xs), var(--card-height) / 6.4, var(--text-m));
    line-height: 1.2;
  }
  .paused {
    color: var(--accent-ink);
    font-weight: var(--bold);
  }
</style>
