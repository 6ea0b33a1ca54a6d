<!-- Plays a friend's round, or the player's own, back on the real board. -->
<script lang="ts">
  import type { GameEntry } from '../../../engine/contract/entry.ts';
  import type { GameModule } from '../../../engine/contract/module.ts';
  import type { Entry } from '../../../engine/replay.ts';
  import { t } from '../../../messages/t.ts';
  import type { Score } from '../../../storage/records.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { previous } from '../../../ui/icons.ts';
  import { roundOf } from '../../sharing/check.ts';
  import { router } from '../../shell/router.svelte.ts';
  import { resultPath } from '../../shell/routes.ts';
  import { friends } from '../../state/friends.svelte.ts';
  import type { Kept } from '../ticket/kept.ts';
  import Playback from './Playback.svelte';
  import { partingOf, Tape } from './tape.ts';

  let { entry, game, result, played }: { entry: GameEntry; game: GameModule } & Kept = $props();

  interface Take {
    score: Score;
    deal: unknown;
    log: readonly Entry[];
  }

  /** The latest friend's comes first, and the player's own last. */
  const takes: Take[] = $derived([
    ...result.challenges.toReversed().flatMap((score) => {
      const round = roundOf(game, result.deal, score);
      return round ? { score, ...round } : [];
    }),
    ...(played ? [{ score: result, deal: result.deal, log: played.log }] : []),
  ]);
  let chosen = $state(0);

  const tapeOf = ({ deal, log }: Take) => new Tape(game, deal, log);
  const nameOf = ({ score }: Take) =>
    score === result ? t('versus.you') : friends.nameOf(score) || t('versus.sender');

  /** A friend's round is set against the player's, and the player's against the latest friend's. */
  function showing(take: Take) {
    const other = take.score === result ? takes[0] : played && takes.at(-1);
    const tape = tapeOf(take);
    return { tape, parting: other && other !== take ? partingOf(tape, tapeOf(other)) : null };
  }

  void friends.refresh();
</script>

<main tabindex="-1" style="--accent: {entry.colour}">
  <header>
    <button
      class="button icon"
      aria-label={t('ticket.seeTicket')}
      onclick={() => router.go(resultPath(result), { replace: true })}
    >
      <Icon path={previous} />
    </button>
    <h1>{t('watch.name')}</h1>
    {#if takes.length > 1}
      <select aria-label={t('watch.whose')} bind:value={chosen}>
        {#each takes as take, index (index)}<option value={index}>{nameOf(take)}</option>{/each}
      </select>
    {:else if takes[0]}
      <bdi>{nameOf(takes[0])}</bdi>
    {/if}
  </header>
  {#each takes.slice(chosen, chosen + 1) as take (take)}
    <Playback
      {game}
      score={take.score}
      timed={entry.modeOf(result.variant).timed}
      {...showing(take)}
    />
  {:else}
    <p class="muted">{t('watch.gone')}</p>
  {/each}
</main>

<style>
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-block-size: 0;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: var(--space-1);
    padding: calc(2px + env(safe-area-inset-top)) max(var(--space-2), env(safe-area-inset-right))
      2px max(2px, env(safe-area-inset-left));
    background: var(--accent);
    color: var(--on-accent);
    font: var(--font-subheading);
  }
  h1 {
    flex: 1;
    font: inherit;
  }
  select {
    max-inline-size: min(100%, 10rem);
    min-block-size: var(--tap);
    padding-inline: var(--space-3);
    border: 0;
    border-radius: var(--radius-s);
    background: var(--card);
    color: var(--ink);
    font: var(--font-button);
  }
  p {
    margin: auto;
    padding: var(--space-4);
    text-align: center;
  }
</style>
