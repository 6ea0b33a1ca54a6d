<!-- How far a round has got: up the climb, or through the set. -->
<script lang="ts">
  import { t } from '../../messages/t.ts';
  import Figure from '../../ui/Figure.svelte';
  import Answers from './Answers.svelte';
  import Climb from './Climb.svelte';
  import { setOf } from './deal.ts';
  import { starMarks } from './marks.ts';
  import { levelOf, rightAnswers, type State } from './rules.ts';

  let { game }: { game: State } = $props();

  const set = $derived(setOf(game.deal));
  const marks = $derived(starMarks[game.deal.mode]);
  const level = $derived(levelOf(game));
</script>

<div class="row">
  <div class="figure">
    <Figure
      label={t(set ? 'recall.figure.length' : 'recall.figure.level')}
      stat="level"
      value={level}
    />
  </div>
  {#if set}
    <Answers numbers={set.length} turn={game.turn} answers={game.answers} />
  {:else if marks}
    <Climb {level} score={game.score} {marks} />
  {/if}
  <div class="figure">
    <Figure
      label={t(set ? 'recall.figure.right' : 'recall.figure.score')}
      stat="score"
      value={set ? rightAnswers(game) : game.score}
    />
  </div>
</div>

<style>
  .row {
    display: flex;
    flex: 1;
    justify-content: space-between;
    gap: min(var(--space-4), 3%);
    min-inline-size: 0;
    max-inline-size: 428px;
  }
  .figure {
    display: grid;
    min-inline-size: 14%;
  }
</style>
