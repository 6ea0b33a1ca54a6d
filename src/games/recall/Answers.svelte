<!-- A set's numbers as stops on a line: a cross for each one wrong, and a tick or a star if right. -->
<script lang="ts">
  import { t } from '../../messages/t.ts';
  import Icon from '../../ui/Icon.svelte';
  import { close, tick } from '../../ui/icons.ts';
  import Stars from '../../ui/Stars.svelte';
  import { setStars } from './marks.ts';

  interface Props {
    numbers: number;
    turn: number;
    answers: readonly boolean[];
  }
  let { numbers, turn, answers }: Props = $props();

  const starsAfter = (turns: number) =>
    setStars({ right: answers.slice(0, turns).filter(Boolean).length, asked: numbers });
  const earnsStar = (stop: number) => starsAfter(stop + 1) > starsAfter(stop);
</script>

<div
  role="img"
  aria-label={t('recall.set', { number: turn + 1, numbers })}
  dir="ltr"
  style:--stops={numbers}
>
  {#each { length: numbers }, stop}
    <span class={{ reached: stop <= turn }}>
      {#if answers[stop] === false}
        <Icon path={close} size={14} />
      {:else if answers[stop] && !earnsStar(stop)}
        <Icon path={tick} size={14} />
      {:else if answers[stop] || numbers === 3}
        <Stars of={1} count={Number(answers[stop] ?? 0)} />
      {/if}
    </span>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: space-between;
    min-inline-size: 0;
    max-inline-size: calc(var(--stops) * 60px);
    container-type: inline-size;
    background: linear-gradient(var(--edge) 0 0) center / 90% var(--space-1) no-repeat;
  }
  span {
    display: grid;
    place-items: center;
    inline-size: 1.6em;
    aspect-ratio: 1;
    border: 0.12em solid var(--edge);
    border-radius: var(--radius-full);
    background: var(--card);
    color: var(--muted);
    font-size: min(24px, 4.6vmin + 2px, 58cqw / var(--stops));
  }
  .reached {
    border-color: var(--accent-ink);
  }
</style>
