<!-- A ticket's buttons, and the dialogs that they open. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { placeOf, policyOf } from '../../engine/origin.ts';
  import type { Label } from '../../messages/phrase.ts';
  import { t } from '../../messages/t.ts';
  import type { Result, Round } from '../../storage/records.ts';
  import { PlaceTaken } from '../../storage/rounds.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import type { GameEntry, GameModule } from '../../ui/game-module.ts';
  import { roundLabel } from '../labels.ts';
  import Later from '../Later.svelte';
  import { dealPath } from '../links/paths.ts';
  import { discardRound } from '../menu/paused.ts';
  import Message from '../parts/Message.svelte';
  import { failureText } from '../play/words.ts';
  import type { Ride } from '../ride/state.ts';
  import { sameDeal } from '../round/deals.ts';
  import { beginRound, type Plan } from '../round/saves.ts';
  import { router } from '../router.svelte.ts';
  import { share } from '../views.ts';
  import type { Played } from './kept.ts';
  import { earlierOf, waysOn, type Way } from './onward.ts';

  interface Props {
    entry: GameEntry;
    game: GameModule;
    result: Result;
    played: Played | null;
    /** The ride that the result is a stop of. Share then sends the whole ride. */
    ride?: Ride;
    onrename: (name: string) => void;
  }
  let { entry, game, result, played, ride, onrename }: Props = $props();

  const shareRide = () => import('../ride/ShareRide.svelte');

  let showing = $state.raw<'review' | 'share' | null>(null);
  /** A round that is ready to begin, and the paused one that is in its place. */
  let clash = $state.raw<{ label: Label; plan: Plan; occupant: Round } | null>(null);
  let failure = $state.raw<{ error: unknown } | null>(null);
  let busy = $state(false);
  let left = false;
  onDestroy(() => (left = true));

  const exit: Way = $derived({ label: game.resultLabels?.exit ?? 'core.mainMenu', path: entry.id });
  const [main, ...others] = $derived([...waysOn(entry, game, result), exit]);
  const earlier = $derived(earlierOf(result));

  async function take(way: Way, replacing?: Round) {
    if ('path' in way) {
      const path = typeof way.path === 'string' ? way.path : await way.path();
      return left ? undefined : router.go(path, { replace: true });
    }
    if (busy) return;
    busy = true;
    let plan: Plan | undefined;
    try {
      plan = await way.plan();
      if (left) return;
      if (replacing) await discardRound(game, replacing);
      await beginRound(game, plan);
      if (!left) router.go(placeOf(plan), { replace: true, intent: {} });
    } catch (error) {
      if (plan && error instanceof PlaceTaken)
        clash = { label: way.label, plan, occupant: error.occupant };
      else failure = { error };
    } finally {
      busy = false;
    }
  }

  const playFrom = (actions: unknown[]) =>
    take({ label: 'play.start', plan: () => ({ ...sameDeal(earlier!), actions }) });

  const onclose = () => (showing = null);
</script>

<div class="others">
  {#if played && game.loadReview}
    <button class="button" onclick={() => (showing = 'review')}>{t('pages.review')}</button>
  {/if}
  {#if ride ?? (earlier && result.origin.kind !== 'ride')}
    <button class="button" onclick={() => (showing = 'share')}>
      {t(result.challenges.length ? 'pages.ticket.shareBack' : 'play.share')}
    </button>
  {/if}
  {#each others as way, index (index)}
    <button class="button" onclick={() => take(way)}>{t(way.label)}</button>
  {/each}
</div>
<button class="button primary main" aria-busy={busy} onclick={() => take(main!)}>
  {t(main!.label)}
</button>

{#if showing === 'review' && played && game.loadReview}
  <Later load={game.loadReview} {onclose}>
    {#snippet children({ default: Review })}
      <Message title={t('pages.review')} {onclose}>
        <Review {...played} onplayfrom={playFrom} />
      </Message>
    {/snippet}
  </Later>
{:else if showing === 'share' && ride}
  <Later load={shareRide} {onclose}>
    {#snippet children({ default: ShareRide })}<ShareRide {ride} {onclose} />{/snippet}
  </Later>
{:else if showing === 'share'}
  <Later load={share} {onclose}>
    {#snippet children({ default: Share })}
      <!-- A match in free play is shared as a deal for one, with no result that could be beaten. -->
      {const hasScore = $derived(!result.players || !policyOf(result.origin).ranks)}
      <Share
        {entry}
        path={dealPath(game, result)}
        score={hasScore ? result : undefined}
        {onrename}
        {onclose}
      />
    {/snippet}
  </Later>
{/if}

{#if clash}
  {const { label, plan, occupant } = $derived(clash)}
  <Confirm
    title={t('pages.ticket.replace.title')}
    message={t('pages.ticket.replace', { round: roundLabel(entry, occupant) })}
    action={t(label)}
    onconfirm={() => take({ label, plan: () => plan }, occupant)}
    onclose={() => (clash = null)}
  />
{:else if failure}
  <Message title={t('play.failed.open')} onclose={() => (failure = null)}>
    <p>{failureText(failure.error)}</p>
  </Message>
{/if}

<style>
  .others {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .others:empty {
    display: none;
  }
  .others button {
    flex: 1 1 auto;
    min-block-size: var(--tap);
    padding-inline: 6px;
    font-size: clamp(var(--text-s), 4vmin, var(--text-m));
  }
  /* It stays under the thumb where the ticket has to scroll. */
  .main {
    position: sticky;
    inset-block-end: var(--space-1);
    box-shadow:
      var(--shadow-key),
      0 0 0 4px var(--card);
    min-block-size: clamp(var(--tap), 6.6vh, 56px);
  }
  [aria-busy='true'] {
    cursor: progress;
  }
</style>
