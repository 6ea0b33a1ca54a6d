<!-- A set's numbers as a row of discs: a cross for each one wrong, and a tick or a star if right. -->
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
  const earnsStar = (number: number) => starsAfter(number + 1) > starsAfter(number);
</script>

<div
  role="img"
  aria-label={t('recall.set', { number: turn + 1, numbers })}
  dir="ltr"
  style:--numbers={numbers}
>
  {#each { length: numbers }, number}
    <span class={{ reached: number <= turn }}>
      {#if answers[number] === false}
        <Icon path={close} size={14} />
      {:else if answers[number] && !earnsStar(number)}
        <Icon path={tick} size={14} />
      {:else if answers[number] || numbers === 3}
        <Stars of={1} count={Number(answers[number] ?? 0)} />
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
    max-inline-size: calc(var(--numbers) * 60px);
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
    font-size: min(24px, 4.6vmin + 2px, 58cqw / var(--numbers));
  }
  .reached {
    border-color: var(--accent-ink);
  }
</style>
