<!-- What a menu offers for a paused round: Continue, by button or by key, and Quit game. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { GameEntry } from '../../../engine/contract/entry.ts';
  import type { GameModule } from '../../../engine/contract/module.ts';
  import { phrase } from '../../../messages/phrase.ts';
  import { t } from '../../../messages/t.ts';
  import type { Round } from '../../../storage/records.ts';
  import Confirm from '../../../ui/Confirm.svelte';
  import { dialogs } from '../../../ui/dialogs.svelte.ts';
  import { focusScreen } from '../../../ui/focus.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { play } from '../../../ui/icons.ts';
  import { plainKey } from '../../../ui/input/keys.ts';
  import { roundLabel } from '../../parts/labels.ts';
  import { isFreePlay } from '../../round/origins/free.ts';
  import { costOfLeaving, placeOf } from '../../round/origins/index.ts';
  import { router, type Intent } from '../../shell/router.svelte.ts';
  import { settings } from '../../state/settings.svelte.ts';
  import { shortcutOf } from '../play/shortcuts.ts';
  import { discardRound, hasMovedIn } from './paused.ts';

  interface Props {
    entry: GameEntry;
    game: GameModule;
    /** At least one, and the one played last first. */
    rounds: Round[];
    onquit: () => void;
  }
  let { entry, game, rounds, onquit }: Props = $props();

  let quitting = $state.raw<Round | null>(null);
  let left = false;
  onDestroy(() => (left = true));

  const last = $derived(rounds[0]!);
  const own = $derived(rounds.find(isFreePlay));

  const resume = (round: Round, intent: Intent = {}) => router.go(placeOf(round), { intent });

  async function askToQuit(round: Round) {
    if (costOfLeaving(round) || (await hasMovedIn(game, round))) quitting = round;
    else if (!left) await quit(round);
  }

  async function quit(round: Round) {
    await discardRound(game, round);
    focusScreen();
    onquit();
  }

  function onkeydown(event: KeyboardEvent) {
    const key = plainKey(event);
    if (!key || dialogs.count || !settings.current.shortcuts) return;
    if (key === 'c') resume(last);
    else if (shortcutOf(game, key)) resume(last, { key });
  }
</script>

<svelte:window {onkeydown} />

<div>
  <button class="button primary large" onclick={() => resume(last)}>
    <Icon path={play} />
    <span>{t('common.continue')} <small><bdi>{roundLabel(entry, last)}</bdi></small></span>
  </button>
  <button class="button" data-costly onclick={() => askToQuit(last)}>{t('menu.quit')}</button>
  {#if own && own !== last}
    <button class="button own" onclick={() => resume(own)}>{t('menu.resumeOwn')}</button>
  {/if}
</div>

{#if quitting}
  {const round = $derived(quitting)}
  <Confirm
    title={t('menu.quit.title')}
    message={t(
      costOfLeaving(round) ?? phrase('menu.quit.text', { round: roundLabel(entry, round) }),
    )}
    action={t('menu.quit')}
    onconfirm={() => quit(round)}
    onclose={() => (quitting = null)}
  />
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  button {
    flex: 1 1 5.5rem;
    padding-inline: var(--space-2);
  }
  .primary {
    flex: 4 1 9.5rem;
    justify-content: start;
    min-inline-size: 0;
    padding-inline: var(--space-3);
    text-align: start;
  }
  span {
    min-inline-size: 0;
  }
  .own {
    flex-basis: 100%;
  }
</style>
