<!-- How far a round has got: up the climb, or through the set. -->
<script lang="ts">
  import type { Reach } from '../../../engine/reach.ts';
  import { t } from '../../../messages/t.ts';
  import Figure from '../../../ui/Figure.svelte';
  import { isSet, questionsIn } from '../model/deal.ts';
  import { starMarks } from '../model/marks.ts';
  import { isMarked, levelOf, questionsOf, rightAnswers, type State } from '../model/rules.ts';
  import Answers from './Answers.svelte';
  import Climb from './Climb.svelte';

  let { game, reach }: { game: State; reach: Reach | null } = $props();

  const set = $derived(isSet(game.deal));
  const marks = $derived(starMarks.get(game.deal.mode));
  const level = $derived(game.board?.trains.length ?? levelOf(game));
  const reached = $derived(game.answers.length + (isMarked(game) ? 0 : questionsOf(game).length));
</script>

<div class="row">
  <div class="figure">
    <Figure
      label={t(
        game.board ? 'recall.figure.trains' : set ? 'recall.figure.length' : 'recall.figure.level',
      )}
      stat="level"
      value={level}
    />
  </div>
  {#if reach && set}
    <Answers
      stars={reach.stars}
      questions={questionsIn(game.deal)}
      {reached}
      answers={game.answers}
    />
  {:else if reach && marks}
    <Climb {level} score={game.score} {marks} stars={reach.most} />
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
