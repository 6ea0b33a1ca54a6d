<!-- Tools as buttons that show their whole cost: those under the board, or a few in a dialog. -->
<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import Tool from '../../../ui/Tool.svelte';
  import { stationStars } from '../modes.ts';
  import { deadEnd, legalPairs } from '../puzzle.ts';
  import { feesOf, FIFTH_NEEDS, isAvailable, lossOf, type State, type ToolName } from '../state.ts';
  import { tools } from '../tools.ts';
  import { guidedMove } from '../view/marks.ts';
  import type { RewindPlan } from '../view/rewind.svelte.ts';
  import { later } from './later.svelte.ts';

  interface Props {
    game: State;
    names: readonly ToolName[];
    rewind: RewindPlan;
    onuse: (name: ToolName) => void;
  }
  let { game, names, rewind, onuse }: Props = $props();

  function costOf(name: ToolName): string {
    if (!game.deal.scored) return starCostOf(name);
    if (name === 'fifth' && game.score < FIFTH_NEEDS) {
      return t('numbers.cost.needs', { points: FIFTH_NEEDS });
    }
    let points = feesOf(game)[name];
    if (name === 'undo' && game.undo) points = lossOf(game, name, game.past.at(-1)!);
    if (name === 'rewind' && game.past.length > 0) points = rewind.points;
    if (name === 'rewind' && !rewind.certain && points > 0)
      return t('numbers.cost.upTo', { points });
    return t('numbers.cost.points', { points });
  }

  function starCostOf(name: ToolName): string {
    if (name === 'generate')
      return t('numbersLine.cost.left', { left: game.position.generates ?? 0 });
    const stars = stationStars(name === 'hint' ? { hints: 1 } : { undos: 1 });
    return t('numbersLine.cost.stars', { stars: Math.max(0, stationStars(game) - stars) });
  }

  function isSuggested(name: ToolName): boolean {
    const { hint, position, past } = game;
    if (!isAvailable(game, name)) return false;
    if (name === 'rewind') return hint !== null && !position.solution && past.length > 0;
    if (name === 'undo') return hint === 'undo' || (!game.deal.scored && !!deadEnd(position));
    if (name !== 'generate' || hint === 'undo') return false;
    return hint === 'generate' || (legalPairs(position, 1).length === 0 && !deadEnd(position));
  }
</script>

<div class="room">
  <div class={['tools', { thirds: names.length % 3 === 0, six: names.length === 6 }]}>
    {#each names as name (name)}
      <div>
        <Tool
          label={t(tools[name].label)}
          icon={tools[name].icon}
          cost={costOf(name)}
          available={isAvailable(game, name)}
          suggested={isSuggested(name)}
          costly={name === 'generate' || name === 'shuffle' || name === 'fifth'}
          onrefuse={() => onuse(name)}
          onclick={() => onuse(name)}
        />
        {#if name === 'generate' && guidedMove(game) === name && later.station}<later.station.Pointer
            x="86%"
            y="10%"
            size="20px"
          />{/if}
      </div>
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
    gap: clamp(var(--space-1), 2cqw, var(--space-2));
  }
  .tools > div {
    position: relative;
    display: grid;
    grid-template-columns: 100%;
  }
  @container (width > 11rem) {
    .thirds {
      /* The first column holds the longest names. */
      grid-template-columns: minmax(0, 1.24fr) repeat(2, minmax(0, 1fr));
    }
  }
  /* Enlarged text takes the icons' room, and then the third column's. */
  @container (width < 18rem) {
    .thirds :global(button svg) {
      display: none;
    }
  }
  @container (width < 12rem) {
    .tools :global(button svg) {
      display: none;
    }
  }
</style>
