<!-- A set's numbers as stops on a line: a star for each one right, and a cross for each one wrong. -->
<script lang="ts">
  import { t } from '../../messages/t.ts';
  import Icon from '../../ui/Icon.svelte';
  import { close } from '../../ui/icons.ts';
  import Stars from '../../ui/Stars.svelte';

  interface Props {
    numbers: number;
    turn: number;
    answers: readonly boolean[];
  }
  let { numbers, turn, answers }: Props = $props();
</script>

<div role="img" aria-label={t('recall.set', { number: turn + 1, numbers })} dir="ltr">
  {#each { length: numbers }, stop}
    <span class={{ reached: stop <= turn }}>
      {#if answers[stop] === false}
        <Icon path={close} size={16} />
      {:else}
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
    max-inline-size: 180px;
    background: linear-gradient(var(--edge) 0 0) center / 90% var(--space-1) no-repeat;
    font-size: min(24px, 4.6vmin + 2px);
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
  }
  .reached {
    border-color: var(--accent-ink);
  }
</style>
