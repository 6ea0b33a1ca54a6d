<script lang="ts">
  import type { Game, Options, Problem } from '../../engine/game.ts';
  import { t } from '../../messages/t.ts';
  import Choices from '../parts/Choices.svelte';
  import NameField from '../parts/NameField.svelte';
  import { applicable } from './options.ts';

  interface Props {
    game: Game;
    options: Options;
    problem: Problem | null;
    onchange: (key: string, value: string) => void;
  }
  let { game, options, problem, onchange }: Props = $props();
</script>

<div>
  {#each applicable(game, options) as { key, label, choices } (key)}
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

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  div > :global(fieldset) {
    inline-size: 100%;
  }
</style>
