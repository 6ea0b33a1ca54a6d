<!-- Free play: the options and Start, with what Start may have to ask first. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { GameEntry } from '../../../engine/contract/entry.ts';
  import type { Options, Problem } from '../../../engine/contract/game.ts';
  import type { GameModule } from '../../../engine/contract/module.ts';
  import { t } from '../../../messages/t.ts';
  import type { Round } from '../../../storage/records.ts';
  import { PlaceTaken } from '../../../storage/rounds.ts';
  import Confirm from '../../../ui/Confirm.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { play } from '../../../ui/icons.ts';
  import { roundLabel } from '../../parts/labels.ts';
  import Message from '../../parts/Message.svelte';
  import { dealAfresh } from '../../round/deals.ts';
  import { newDuel } from '../../round/origins/duel.ts';
  import { FREE_PLAY } from '../../round/origins/free.ts';
  import { placeOf } from '../../round/origins/index.ts';
  import { beginRound } from '../../round/saves.ts';
  import { router } from '../../shell/router.svelte.ts';
  import { ownRider } from '../../state/rider.ts';
  import { settings } from '../../state/settings.svelte.ts';
  import { failureText } from '../play/failure.ts';
  import MissingChoice from './MissingChoice.svelte';
  import OptionFields from './OptionFields.svelte';
  import { findProblem, trimmed } from './options.ts';
  import { discardRound, hasMovedIn } from './paused.ts';

  interface Props {
    entry: GameEntry;
    game: GameModule;
    options: Options;
    /** The paused round that a new one would replace. */
    own?: Round;
    /** Start is the screen's main action. */
    primary: boolean;
  }
  let { entry, game, options, own, primary }: Props = $props();

  let problem = $state.raw<Problem | null>(null);
  let failure = $state.raw<{ error: unknown } | null>(null);
  let replacing = $state.raw<Round | null>(null);
  let dealing = $state(false);
  let left = false;
  onDestroy(() => (left = true));

  /** A duel by link has a place of its own, and replaces no paused round. */
  const { byLink } = $derived(entry.modeOf(game.variantOfOptions(options) ?? ''));
  const faulty = $derived(game.options.find(({ key }) => key === problem?.field));

  function choose(key: string, value: string) {
    problem = null;
    // Only what the player has changed is stored, so that a name left as it came follows the language.
    settings.setOptions(entry.id, { ...settings.current.options[entry.id], [key]: value });
  }

  async function askToStart() {
    problem = findProblem(game, trimmed(options));
    if (problem || dealing) return;
    if (byLink) await start();
    else if (own && (await hasMovedIn(game, own))) replacing = own;
    else await start(own);
  }

  async function start(replaced?: Round) {
    if (dealing || left) return;
    const chosen = trimmed(options);
    dealing = true;
    try {
      // The paused round goes only once there is another to take its place.
      const deal = await dealAfresh(game, chosen);
      if (left) return;
      if (replaced) await discardRound(game, replaced);
      const origin = byLink ? newDuel(game, deal, ownRider()) : FREE_PLAY;
      const plan = { game: entry.id, origin, deal, options: chosen };
      const begun = await beginRound(game, plan);
      if (!left) router.go(placeOf(plan), { intent: { begun } });
    } catch (error) {
      // Another tab may have begun a round since this menu was drawn.
      if (error instanceof PlaceTaken) replacing = error.occupant;
      else failure = { error };
    } finally {
      dealing = false;
    }
  }

  function onsubmit(event: Event) {
    event.preventDefault();
    void askToStart();
  }
</script>

<form class="stack" {onsubmit}>
  <OptionFields {game} {options} {problem} onchange={choose} />
  <button class={['button large', { primary }]} aria-busy={dealing}>
    <Icon path={play} />{t('play.start')}
  </button>
</form>

{#if failure}
  <Message title={t('menu.problem')} onclose={() => (failure = null)}>
    <p>{failureText(failure.error)}</p>
  </Message>
{:else if problem && (!faulty || faulty.choices)}
  <MissingChoice
    message={problem.message}
    option={faulty}
    onchoose={(key, value) => {
      choose(key, value);
      void askToStart();
    }}
    onclose={() => (problem = null)}
  />
{:else if replacing}
  {const round = $derived(replacing)}
  <Confirm
    title={t('menu.replace.title')}
    message={t('menu.replace.text', { round: roundLabel(entry, round) })}
    action={t('play.start')}
    onconfirm={() => start(round)}
    onclose={() => (replacing = null)}
  />
{/if}

<style>
  form {
    gap: var(--space-2);
  }
  button {
    font: var(--font-heading);
  }
  /* However long the options run, Start stays in view. */
  .primary {
    position: sticky;
    inset-block-end: max(var(--space-2), env(safe-area-inset-bottom));
    box-shadow:
      var(--shadow-key),
      0 2px 0 6px var(--paper);
  }
  [aria-busy='true'] {
    cursor: progress;
  }
</style>
