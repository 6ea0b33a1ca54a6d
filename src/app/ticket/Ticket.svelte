<!-- A finished round: its stars, how it compares, and the ways on. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { moodOf, MOST_ASSISTED_STARS, starsOf } from '../../engine/mode.ts';
  import { policyOf } from '../../engine/origin.ts';
  import { t } from '../../messages/t.ts';
  import type { Result } from '../../storage/records.ts';
  import type { GameEntry, GameModule } from '../../ui/game-module.ts';
  import Stars from '../../ui/Stars.svelte';
  import { cue } from '../feedback.ts';
  import { formatDuration } from '../format.ts';
  import { isRanked, roundLabel } from '../labels.ts';
  import { readRide, type Ride } from '../ride/state.ts';
  import { router } from '../router.svelte.ts';
  import { settings } from '../settings.svelte.ts';
  import NewStamps from '../stamps/NewStamps.svelte';
  import { store } from '../store.svelte.ts';
  import Confetti from './Confetti.svelte';
  import type { Played } from './kept.ts';
  import NameForm from './NameForm.svelte';
  import Paper from './Paper.svelte';
  import Standing from './Standing.svelte';
  import StationNote from './StationNote.svelte';
  import StopNote from './StopNote.svelte';
  import Versus from './Versus.svelte';
  import Ways from './Ways.svelte';

  interface Props {
    entry: GameEntry;
    game: GameModule;
    result: Result;
    played: Played | null;
    /** The round has only just ended. */
    fresh?: boolean;
    /** How much of the screen it covers. */
    height?: number;
  }
  let { entry, game, result, played, fresh = false, height = $bindable() }: Props = $props();

  let name = $state(untrack(() => result.name));
  let ride = $state.raw<Ride>();
  let celebrating = $state(false);

  const { origin, variant, challenges } = $derived(result);
  const mode = $derived(entry.modeOf(variant));
  const stars = $derived(starsOf(entry, result));
  const competes = $derived(policyOf(origin).ranks && isRanked(entry, variant));
  const ranks = $derived(competes && mode.rank(result, result.activeMs) !== null);
  const mood = $derived(moodOf(stars, result.verdict));
  const nextStar = $derived.by(() => {
    if (stars === null || stars === 3) return null;
    const heldBack = result.assisted && mode.stars(result)! > MOST_ASSISTED_STARS;
    return heldBack ? t('pages.ticket.assistedStars') : game.nextStar(result);
  });

  const knownBefore = settings.current.name;

  /** A name that is deleted letter by letter must not leave its first letter as the known name. */
  function rename(to: string) {
    name = to;
    settings.change({ name: to || knownBefore });
    if (!result.players) store.results.rename(result, to);
  }

  onMount(async () => {
    if (origin.kind === 'ride') ride = await readRide(origin.date);
  });

  /** The time from one star popping in to the next. Each gets a sound. */
  const STAR_MS = 220;
  onMount(() => {
    const timers = Array.from({ length: fresh ? (stars ?? 0) : 0 }, (_, star) =>
      setTimeout(() => cue('star', star), (star + 1) * STAR_MS),
    );
    return () => timers.forEach(clearTimeout);
  });
</script>

{#if mood === 'perfect' || celebrating}<Confetti falling={fresh} below={height ?? 0} />{/if}

<Paper
  title={game.headline(result)}
  {mood}
  sudden={fresh}
  onclose={() => router.go(entry.id, { replace: true })}
  bind:height
>
  {#snippet crest()}
    {#if stars !== null}
      <Stars count={stars} arch pop={fresh} label={t('pages.ticket.stars', { stars })} />
      <span class="offscreen" aria-hidden="true" data-stat="stars">{stars}</span>
    {/if}
  {/snippet}

  <div class="facts">
    <p>
      {t('pages.ticket.facts', {
        result: entry.describe(result),
        time: formatDuration(result.activeMs),
        assisted: result.assisted && !result.players,
        round: roundLabel(entry, { ...result, challenges: [] }),
      })}
    </p>
    {#if nextStar}<p class="next">{nextStar}</p>{/if}
  </div>
  {#if played && game.Summary}<game.Summary state={played.state} />{/if}
  {#if challenges.length}<Versus {entry} {result} />{/if}
  {#if competes}<Standing {entry} {result} />{/if}
  {#if origin.kind === 'station'}
    <StationNote {entry} {result} number={origin.number} {fresh} bind:celebrating />
  {/if}
  {#if ride}<StopNote {ride} {result} {fresh} />{/if}
  <NewStamps {result} />
  {#if !played && game.loadReview}<p class="muted gone">{t('pages.ticket.noReview')}</p>{/if}

  {#snippet stub()}
    {#if ranks}<NameForm {result} {name} onrename={rename} />{/if}
    <Ways {entry} {game} result={{ ...result, name }} {played} {ride} onrename={rename} />
  {/snippet}
</Paper>

<style>
  .facts,
  .gone {
    color: var(--muted);
    font: var(--font-small);
    text-align: center;
    text-wrap: balance;
  }
  .next {
    color: var(--ink);
  }
</style>
