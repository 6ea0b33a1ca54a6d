<script lang="ts">
  import { onMount } from 'svelte';
  import type { Options } from '../../engine/game.ts';
  import { nameProblem } from '../../engine/names.ts';
  import { t } from '../../messages/t.ts';
  import type { Result, Round } from '../../storage/records.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import type { GameEntry, GameModule } from '../../ui/game-module.ts';
  import { formatDuration, isRanked } from '../format.ts';
  import Later from '../Later.svelte';
  import { pages } from '../views.ts';
  import Message from '../parts/Message.svelte';
  import NameField from '../parts/NameField.svelte';
  import { router } from '../router.svelte.ts';
  import { settings } from '../settings.svelte.ts';
  import { store } from '../store.svelte.ts';
  import Versus from './Versus.svelte';
  import { bestTitle } from '../play/words.ts';

  interface Props {
    entry: GameEntry;
    game: GameModule;
    record: Round;
    /** The state that the round ended in. */
    end: unknown;
    result: Result;
    onagain: () => void;
    onoffer: (options: Options) => void;
  }
  let { entry, game, record, end, result, onagain, onoffer }: Props = $props();

  let name = $state.raw(settings.current.name);
  let nameError = $state.raw<string | null>(null);
  let best = $state.raw<Result | null | undefined>();
  let showing = $state.raw<'review' | 'share' | null>(null);

  const ranks = $derived(store.ranking.keyOf(result) !== null);
  const challenge = $derived(record.challenges.at(-1));
  const offer = $derived(game.offer?.(result));
  const labels = $derived(game.resultLabels ?? { again: 'Play again', exit: 'Main menu' });

  onMount(async () => {
    best = (await store.results.top(entry.id, result.variant, 1))[0] ?? null;
  });

  function saveScore(event: Event) {
    event.preventDefault();
    const chosen = name.trim();
    nameError = nameProblem(chosen);
    if (nameError) return;
    settings.change({ name: chosen });
    store.results.rename(result, chosen);
    router.go(`${entry.id}/scores`, { variant: result.variant, result: result.id });
  }

  const exit = () => router.go(entry.id, { replace: true });
  const onclose = () => (showing = null);
</script>

<Dialog title={game.headline(result)} onclose={exit} sudden>
  {#if challenge}
    <Versus {entry} mine={result} theirs={challenge} />
  {:else}
    <p class="score">
      <b>{entry.describe(result)}</b>
      <span class="muted">
        in {formatDuration(result.activeMs)}{result.assisted && !result.players ? ', assisted' : ''}
      </span>
    </p>
  {/if}
  {#if game.Summary}<game.Summary state={end} />{/if}
  {#if isRanked(entry, result.variant)}
    <p class="best">
      {#if best?.id === result.id}<mark>New</mark>{/if}
      {bestTitle(entry.modeOf(result.variant))}:
      {#if best}
        <b>{entry.describe(best)}</b>
      {:else if best === null}
        none yet
      {/if}
    </p>
  {/if}
  {#if ranks}
    <form onsubmit={saveScore}>
      <NameField
        label="Name"
        value={name}
        error={nameError && t(nameError)}
        oninput={(typed) => ([name, nameError] = [typed, null])}
      />
      <button class="button">Save score</button>
    </form>
  {/if}
  {#snippet actions()}
    {#if offer}
      <button class="button" onclick={() => onoffer(offer.options)}>{t(offer.label)}</button>
    {/if}
    {#if game.loadReview}
      <button class="button" onclick={() => (showing = 'review')}>Review</button>
    {/if}
    <button class="button" onclick={() => (showing = 'share')}>
      {challenge ? 'Share back' : 'Share'}
    </button>
    <span class="ways">
      <button class="button" onclick={exit}>{t(labels.exit)}</button>
      <button class="button primary" onclick={onagain}>{t(labels.again)}</button>
    </span>
  {/snippet}
</Dialog>

{#if showing === 'review' && game.loadReview}
  <Message title="Review" {onclose}>
    {#await game.loadReview() then { default: Review }}<Review
        state={end}
        actions={[]}
        onplayfrom={onagain}
      />{/await}
  </Message>
{:else if showing === 'share'}
  <!-- A match has no result that one player could try to beat. -->
  <Later load={pages} {onclose}>
    {#snippet children({ Share })}<Share
        {entry}
        deal={game.dealer.toLink(record.deal)}
        score={result.players ? undefined : { ...result, name }}
        {onclose}
      />{/snippet}
  </Later>
{/if}

<style>
  .score b {
    margin-right: 4px;
    color: var(--accent-ink);
    font: 600 1.75rem/1.15 var(--sign);
  }
  .score span {
    white-space: nowrap;
  }
  .best {
    font-size: 0.9375rem;
  }
  mark {
    margin-right: 2px;
    padding: 2px 8px;
    border-radius: 10px;
    background: #f4c430;
    color: #1b1d24;
    font-size: 0.75rem;
    font-weight: 700;
  }
  form {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 0 8px;
  }
  form .button {
    margin-top: calc(1.225rem + 4px);
    padding-inline: 12px;
  }
  span.ways {
    display: flex;
    flex: 2 1 15rem;
    flex-wrap: wrap;
    gap: 8px;
    padding: 0;
  }
  .ways .button {
    flex: 1 1 6.5rem;
    padding-inline: 8px;
  }
  /* Enlarged text puts the button under the field. */
  @media (width < 19em) {
    form .button {
      width: 100%;
      margin-top: 8px;
    }
  }
</style>
