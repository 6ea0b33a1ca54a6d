<!-- A ticket's buttons, and the dialogs that they open. -->
<script lang="ts">
  import { onDestroy, onMount, tick } from 'svelte';
  import type { GameEntry } from '../../../engine/contract/entry.ts';
  import type { GameModule } from '../../../engine/contract/module.ts';
  import { phrase, type Label } from '../../../messages/phrase.ts';
  import { t } from '../../../messages/t.ts';
  import type { Result, Round } from '../../../storage/records.ts';
  import { PlaceTaken } from '../../../storage/rounds.ts';
  import Confirm from '../../../ui/Confirm.svelte';
  import { roundLabel } from '../../parts/labels.ts';
  import Message from '../../parts/Message.svelte';
  import { sameDeal } from '../../round/deals.ts';
  import { isDuel } from '../../round/duel.ts';
  import { guestOf } from '../../round/origins/guest.ts';
  import { costOfLeaving, kindOf, placeOf } from '../../round/origins/index.ts';
  import { hasDate, type Stops } from '../../round/ride.ts';
  import { beginRound, type Plan } from '../../round/saves.ts';
  import { app } from '../../round/surroundings.ts';
  import { dealPath } from '../../sharing/paths.ts';
  import Share from '../../sharing/Share.svelte';
  import ShareDuel from '../../sharing/ShareDuel.svelte';
  import ShareResult from '../../sharing/ShareResult.svelte';
  import { router } from '../../shell/router.svelte.ts';
  import { watchPath } from '../../shell/routes.ts';
  import { store } from '../../state/store.svelte.ts';
  import { discardRound, lookAt } from '../menu/paused.ts';
  import { failureText } from '../play/failure.ts';
  import ShareRide from '../ride/ShareRide.svelte';
  import type { Played } from './kept.ts';
  import { actionsAfter, earlierTryOf, type Action } from './onward.ts';
  import PassThePhone from './PassThePhone.svelte';

  interface Props {
    entry: GameEntry;
    game: GameModule;
    result: Result;
    played: Played | null;
    /** The ride that the result is a stop of. Share sends the whole of one that has a date. */
    ride?: Stops;
    /** A duel's last move has still to be sent. */
    sending: boolean;
    onrename: (name: string) => void;
  }
  let { entry, game, result, played, ride, sending, onrename }: Props = $props();

  let showing = $state.raw<'review' | 'share' | 'stop' | 'guest' | null>(null);
  /** A round that is ready to begin, and the paused one that is in its place. */
  let clash = $state.raw<{ label: Label; plan: Plan; occupant: Round } | null>(null);
  let failure = $state.raw<{ error: unknown } | null>(null);
  let busy = $state(false);
  let left = false;
  onDestroy(() => (left = true));
  // The ticket's own dialog must open first, or it would lie over this one.
  onMount(() => void tick().then(() => sending && (showing = 'share')));

  const exit: Action = $derived({
    label: game.resultLabels?.exit ?? 'common.mainMenu',
    path: entry.id,
  });
  const suggestedLast = (a: Action, b: Action) => Number(!!a.suggested) - Number(!!b.suggested);
  const [main, ...others] = $derived(
    [...actionsAfter({ ...app, entry, game }, result, ride), exit].sort(suggestedLast),
  );
  const earlier = $derived(earlierTryOf(result));
  const { origin, challenges } = $derived(result);
  const path = $derived(earlier && dealPath(game, earlier));
  const { tallied, byLink } = $derived(entry.modeOf(result.variant));
  const isSolo = $derived(!tallied && !byLink);
  const canShare = $derived(byLink ? played : kindOf(origin).onRide ? ride : path);
  const canWatch = $derived(played ?? (earlier && challenges.some(({ log }) => log !== undefined)));

  async function take(way: Action, replacing?: Round) {
    if (busy) return;
    busy = true;
    let plan: Plan | undefined;
    try {
      if ('path' in way) {
        const to = typeof way.path === 'string' ? way.path : await way.path();
        return left ? undefined : router.go(to, { replace: true });
      }
      plan = await way.plan();
      if (left) return;
      const occupant = replacing ?? (await lookAt(placeOf(plan)));
      if (occupant) await discardRound(game, occupant);
      const begun = await beginRound(game, plan);
      if (!left) router.go(placeOf(plan), { replace: true, intent: { begun } });
    } catch (error) {
      if (!plan || !(error instanceof PlaceTaken)) failure = { error };
      else if (way.resumes) router.go(placeOf(plan), { replace: true });
      else clash = { label: way.label, plan, occupant: error.occupant };
    } finally {
      busy = false;
    }
  }

  async function planFrom(actions: unknown[]): Promise<Plan> {
    const { verdict, practice, dealKey, activeMs } = result;
    const won = verdict === 'won' || practice || (dealKey && (await store.results.wasWon(dealKey)));
    return { ...sameDeal(earlier!), actions, spentMs: activeMs, ...(won && { practice: true }) };
  }

  const playFrom = (actions: unknown[]) =>
    take({ label: 'play.start', plan: () => planFrom(actions) });

  function passTo(name: string) {
    const plan = { ...sameDeal(earlier!), origin: guestOf(result.id, name), challenges: [] };
    // A guest who has this deal paused goes on with it.
    void take({ label: 'play.start', plan: () => plan, resumes: true });
  }

  const onclose = () => (showing = null);
</script>

<div class="others">
  {#if played && game.Review}
    <button class="button" onclick={() => (showing = 'review')}>{t('common.review')}</button>
  {/if}
  {#if canShare}
    <button class="button" onclick={() => (showing = 'share')}>
      {t(challenges.length ? 'ticket.shareBack' : 'play.share')}
    </button>
  {/if}
  {#if canWatch}
    <button class="button" onclick={() => router.go(watchPath(result))}>{t('watch.name')}</button>
  {/if}
  {#if earlier && isSolo}
    <button class="button" onclick={() => (showing = 'guest')}>{t('guest.pass')}</button>
  {/if}
  {#each others as way, index (index)}
    <button class={['button', { suggested: way.suggested }]} onclick={() => take(way)}>
      {t(way.label)}
    </button>
  {/each}
</div>
<button class="button primary main" aria-busy={busy} onclick={() => take(main!)}>
  {t(main!.label)}
</button>

{#if showing === 'review' && played && game.Review}
  <Message title={t('common.review')} {onclose}>
    <game.Review state={played.state} actions={played.actions} onplayfrom={playFrom} />
  </Message>
{:else if showing === 'guest'}
  <PassThePhone onstart={passTo} {onclose} />
{:else if showing === 'share' && played && isDuel(origin)}
  <ShareDuel {entry} {game} {origin} position={played.state} {onclose} />
{:else if showing === 'share' && ride && hasDate(ride) && !challenges.length}
  <ShareRide {ride} onstop={path ? () => (showing = 'stop') : undefined} {onclose} />
{:else if showing && path && isSolo}
  <ShareResult {entry} {game} {result} log={played?.log} {path} {onrename} {onclose} />
{:else if showing && path}
  <!-- A match is shared as a deal for one, with no result that could be beaten. -->
  <Share {entry} {path} {onclose} />
{/if}

{#if clash}
  {const { label, plan, occupant } = $derived(clash)}
  <Confirm
    title={t('ticket.replace.title')}
    message={t(
      costOfLeaving(occupant) ?? phrase('ticket.replace', { round: roundLabel(entry, occupant) }),
    )}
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
  .others .suggested {
    flex-basis: 100%;
    background: var(--gold);
    box-shadow: inset 0 0 0 2px var(--on-gold);
    color: var(--on-gold);
    font-size: var(--text-m);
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
