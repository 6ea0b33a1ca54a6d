<!-- A game on Home: its picture, its line until that is done, and the rating once there is one. -->
<script lang="ts">
  import type { GameEntry } from '../../../engine/contract/entry.ts';
  import { t } from '../../../messages/t.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { train } from '../../../ui/icons.ts';
  import { roundLabel, variantLabel } from '../../parts/labels.ts';
  import Thumbnail from '../../parts/Thumbnail.svelte';
  import { describeRating } from '../express/words.ts';
  import Meter from '../line/Meter.svelte';
  import { describeProgress, unridden } from '../line/progress.ts';
  import StarCount from '../line/StarCount.svelte';
  import type { GameSummary } from './summary.ts';
  import { entranceOf } from './ways.ts';

  let { game, summary }: { game: GameEntry; summary?: GameSummary } = $props();

  const line = $derived(summary?.line ?? unridden(game.line));
  const rating = $derived(summary?.rating.count ? summary.rating : undefined);
  const standing = $derived.by(() => {
    const { paused, best } = summary ?? {};
    if (paused) return t('home.paused', { round: roundLabel(game, paused) });
    if (line.passed) return describeProgress(line);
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
      {#if rating && line.next}
        <span class="rating" role="img" aria-label="{t('express.rating')} {rating.points}">
          <Icon path={train} size={18} />{rating.points}
        </span>
      {/if}
      {#if line.total}<StarCount progress={line} />{/if}
    </span>
    <bdi class={{ paused: summary?.paused }}>{standing}</bdi>
    {#if line.next}
      <Meter progress={line} />
    {:else if rating}
      <span class="rating"><Icon path={train} size={18} />{describeRating(rating)}</span>
    {/if}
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
    column-gap: var(--space-2);
    font-size: max(var(--text-s), var(--card-height) / 7);
  }
  .rating {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    color: var(--accent-ink);
    font: var(--bold) var(--text-s) / 1.2 var(--sign);
  }
  b {
    margin-inline-end: auto;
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
