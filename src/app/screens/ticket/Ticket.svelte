<!-- A finished round: its stars, how it compares, and the ways on. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { GameEntry } from '../../../engine/contract/entry.ts';
  import { moodOf, starsOf } from '../../../engine/contract/mode.ts';
  import type { GameModule } from '../../../engine/contract/module.ts';
  import { stationOf } from '../../../engine/origin.ts';
  import { t } from '../../../messages/t.ts';
  import type { Result } from '../../../storage/records.ts';
  import Stars from '../../../ui/Stars.svelte';
  import { formatDuration } from '../../parts/format.ts';
  import { isRanked, roundLabel } from '../../parts/labels.ts';
  import { isExpress } from '../../round/origins/express.ts';
  import { kindOf, pausePathOf } from '../../round/origins/index.ts';
  import type { Stops } from '../../round/ride.ts';
  import { app } from '../../round/surroundings.ts';
  import { router } from '../../shell/router.svelte.ts';
  import { cue } from '../../state/feedback.ts';
  import { settings } from '../../state/settings.svelte.ts';
  import { store } from '../../state/store.svelte.ts';
  import ExpressNote from '../express/ExpressNote.svelte';
  import Record from '../friends/Record.svelte';
  import { liveriesOf } from '../progress/liveries/earned.ts';
  import { stampsOf } from '../progress/stamps/earned.ts';
  import NewStamps from '../progress/stamps/NewStamps.svelte';
  import { adviceOn } from './advice.ts';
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
    /** It ended as the player asked to send its last move. */
    sending?: boolean;
    /** How much of the screen it covers. */
    height?: number;
  }
  let {
    entry,
    game,
    result,
    played,
    fresh = false,
    sending = false,
    height = $bindable(),
  }: Props = $props();

  let name = $state(untrack(() => result.name));
  let ride = $state.raw<Stops>();
  let celebrating = $state(false);

  const { origin, variant, challenges } = $derived(result);
  const isStop = $derived(kindOf(origin).stops !== undefined);
  const station = $derived(isStop ? undefined : stationOf(origin));
  const opponent = $derived(kindOf(origin).opponent?.(origin));
  const mode = $derived(entry.modeOf(variant));
  const stars = $derived(starsOf(entry, result));
  const competes = $derived(store.ranking.competes(result) && isRanked(entry, variant));
  const ranks = $derived(competes && mode.rank(result, result.activeMs) !== null);
  const mood = $derived(moodOf(entry, result));
  const nextStar = $derived(adviceOn(entry, game, result));

  const knownBefore = settings.current.name;

  /** A name that is deleted letter by letter must not leave its first letter as the known name. */
  function rename(to: string) {
    name = to;
    settings.change({ name: to || knownBefore });
    if (!result.players) store.results.rename(result, to);
  }

  onMount(async () => {
    ride = await kindOf(origin).stops?.(origin, app);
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
  onclose={() => router.go(pausePathOf(result), { replace: true })}
  bind:height
>
  {#snippet crest()}
    {#if stars !== null}
      <Stars count={stars} arch pop={fresh} label={t('ticket.stars', { stars })} />
      <span class="offscreen" aria-hidden="true" data-stat="stars">{stars}</span>
    {/if}
  {/snippet}

  <div class="facts">
    <p>
      {t('ticket.facts', {
        result: entry.describe(result),
        time: formatDuration(result.activeMs),
        assisted: result.assisted && !result.players,
        round: roundLabel(entry, { ...result, challenges: [] }),
      })}
    </p>
    {#if result.practice && !isStop}<p>{t('ticket.practice')}</p>{/if}
    {#if nextStar}<p class="next">{nextStar}</p>{/if}
  </div>
  {#if played && game.Summary}<game.Summary state={played.state} />{/if}
  {#if challenges.length}<Versus {entry} {result} />{/if}
  {#if opponent}<p class="muted gone"><Record sender={opponent} /></p>{/if}
  {#if competes}<Standing {entry} {result} {fresh} />{/if}
  {#if station}
    <StationNote {entry} {result} number={station} {fresh} bind:celebrating />
  {/if}
  {#if isExpress(origin)}
    <ExpressNote around={{ ...app, entry, game }} {result} {origin} {fresh} bind:celebrating />
  {/if}
  {#if ride}<StopNote {ride} {result} {fresh} />{/if}
  {#if fresh}<NewStamps
      readStamps={() => stampsOf(result)}
      readLiveries={() => liveriesOf(result)}
    />{/if}
  {#if !played && game.Review}<p class="muted gone">{t('ticket.noReview')}</p>{/if}

  {#snippet stub()}
    {#if ranks}<NameForm {result} {name} onrename={rename} />{/if}
    <Ways {entry} {game} result={{ ...result, name }} {played} {ride} {sending} onrename={rename} />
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
