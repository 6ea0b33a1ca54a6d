<script lang="ts">
  import type { Game, Option, Options, Problem } from '../../../engine/contract/game.ts';
  import { t } from '../../../messages/t.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { next } from '../../../ui/icons.ts';
  import Choices from '../../parts/Choices.svelte';
  import NameField from '../../parts/NameField.svelte';
  import { applicable } from './options.ts';

  interface Props {
    game: Game;
    options: Options;
    problem: Problem | null;
    onchange: (key: string, value: string) => void;
  }
  let { game, options, problem, onchange }: Props = $props();

  const offered = $derived(applicable(game, options));
  const folded = $derived(offered.filter((option) => option.folded));

  function summaryOf({ key, label, choices }: Option) {
    const chosen = choices!.find(({ value }) => value === options[key])!;
    return t('menu.folded', { option: t(label), choice: t(chosen.label) });
  }
</script>

{#snippet fields(list: Option[])}
  <div>
    {#each list as { key, label, choices } (key)}
      {#if choices}
        <Choices
          label={t(label)}
          choices={choices.map(({ value, label, note }) => ({
            value,
            label: t(label),
            note: note && t(note),
          }))}
          value={options[key]}
          onchange={(value) => onchange(key, value)}
        />
      {:else}
        <NameField
          label={t(label)}
          value={options[key] ?? ''}
          error={problem?.field === key ? t(problem.message) : null}
          oninput={(value) => onchange(key, value)}
        />
      {/if}
    {/each}
  </div>
{/snippet}

{@render fields(offered.filter((option) => !option.folded))}
{#if folded.length}
  <details>
    <summary>
      <Icon path={next} size={16} />
      {#each folded as option (option.key)}<span>{summaryOf(option)}</span>{/each}
    </summary>
    {@render fields(folded)}
  </details>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  div > :global(fieldset) {
    inline-size: 100%;
  }
  details {
    margin-block: calc(-1 * var(--space-1));
  }
  details[open] {
    margin-block-end: 0;
  }
  summary {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    align-items: center;
    column-gap: var(--space-2);
    min-block-size: var(--tap);
    color: var(--muted);
    font: var(--font-small);
    cursor: pointer;
  }
  [open] summary > :global(svg) {
    rotate: calc(90deg * var(--forward));
  }
</style>
