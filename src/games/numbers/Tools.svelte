<!-- Tools as buttons that show their cost: all six under the board, or a few in a dialog. -->
<script lang="ts">
  import { count } from '../../engine/words.ts';
  import Tool from '../../ui/Tool.svelte';
  import { costsOf, FIFTH_NEEDS, isAvailable, type State, type ToolName } from './state.ts';
  import { tools } from './tools.ts';

  interface Props {
    game: State;
    names: readonly ToolName[];
    onuse: (name: ToolName) => void;
  }
  let { game, names, onuse }: Props = $props();

  const costs = $derived(costsOf(game));

  function costOf(name: ToolName): string {
    if (name === 'fifth' && game.score < FIFTH_NEEDS) return `needs ${FIFTH_NEEDS}`;
    return costs[name] ? count(costs[name], 'point') : 'free';
  }

  function isSuggested(name: ToolName): boolean {
    if (name === 'generate') return game.hint === 'generate';
    return name === 'rewind' && game.hint !== null && !game.position.line && game.past.length > 0;
  }
</script>

<div class="room">
  <div class={['tools', { six: names.length === 6 }]}>
    {#each names as name (name)}
      <Tool
        label={tools[name].label}
        icon={tools[name].icon}
        cost={costOf(name)}
        available={isAvailable(game, name)}
        suggested={isSuggested(name)}
        onclick={() => onuse(name)}
      />
    {/each}
  </div>
</div>

<style>
  .room {
    container-type: inline-size;
  }
  .tools {
    display: grid;
    grid-auto-rows: 1fr;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 6px;
  }
  /* Enlarged text takes the icons' room, and then the third column's. */
  @container (width < 13rem) {
    .tools :global(svg) {
      display: none;
    }
  }
  @media (orientation: portrait) {
    @container (width > 11rem) {
      .six {
        /* The first column holds the two longest names. */
        grid-template-columns: minmax(0, 1.24fr) repeat(2, minmax(0, 1fr));
      }
    }
  }
</style>
