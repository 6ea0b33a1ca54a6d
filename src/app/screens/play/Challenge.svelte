<!-- Under the top bar: the friend's result to beat and, where their moves came with it, the race. -->
<script lang="ts">
  import type { GameEntry } from '../../../engine/contract/entry.ts';
  import type { Game } from '../../../engine/contract/game.ts';
  import { t } from '../../../messages/t.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { flag } from '../../../ui/icons.ts';
  import { formatDuration } from '../../parts/format.ts';
  import type { RunningRound } from '../../round/running.svelte.ts';
  import { friends } from '../../state/friends.svelte.ts';
  import { settings } from '../../state/settings.svelte.ts';
  import Race from './Race.svelte';
  import { paceOf } from './race.ts';

  let { entry, game, round }: { entry: GameEntry; game: Game; round: RunningRound } = $props();

  /** Marks where the sender's name goes. It gets an element of its own, which may break anywhere. */
  const NAME = '\0';

  const { deal, variant, challenges } = $derived(round.record);
  const latest = $derived(challenges.at(-1)!);
  const name = $derived(friends.nameOf(latest) || t('play.banner.friend'));
  const pace = $derived(paceOf(game, deal, latest));
  const racing = $derived(settings.current.race);
  const [before, after] = $derived(
    t(latest.log === undefined ? 'play.banner.challenge' : 'play.banner.checked', {
      name: NAME,
      result: entry.describe({ ...latest, variant }),
      time: formatDuration(latest.activeMs),
      assisted: latest.assisted,
      more: challenges.length - 1,
    }).split(NAME),
  );
</script>

<div class="banner">
  <div class="words">
    <p>{before}<bdi>{name}</bdi>{after}</p>
    {#if pace && racing}<Race {game} {round} {pace} {name} />{/if}
  </div>
  {#if pace}
    <button
      class="button icon"
      aria-label={t('race.name')}
      title={t('race.name')}
      aria-pressed={racing}
      onclick={() => settings.change({ race: !racing })}
    >
      <Icon path={racing ? flag : `${flag}M3 3l18 18`} size={20} />
    </button>
  {/if}
</div>

<style>
  .banner {
    display: flex;
    align-items: center;
    padding-inline: env(safe-area-inset-left) env(safe-area-inset-right);
    background: var(--accent-wash);
    font: var(--font-caption);
    text-align: center;
  }
  .words {
    flex: 1;
    min-inline-size: 0;
    padding: 3px var(--space-3);
  }
  .words:has(+ button) {
    padding-inline-end: 0;
  }
</style>
