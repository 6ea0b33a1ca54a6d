<!-- Tools as buttons that show their whole cost: those under the board, or a few in a dialog. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { LiveRound } from '../../../engine/contract/module.ts';
  import { t } from '../../../messages/t.ts';
  import Pointer from '../../../ui/Pointer.svelte';
  import Tool from '../../../ui/Tool.svelte';
  import { prospectAfter } from '../model/prospect.ts';
  import { deadEnd, legalPairs } from '../model/puzzle.ts';
  import {
    feesOf,
    FIFTH_NEEDS,
    isAvailable,
    lossOf,
    SHUFFLE_FEE,
    type State,
    type ToolName,
  } from '../model/state.ts';
  import { tools } from '../model/tools.ts';
  import { guidedMove } from './marks.ts';
  import type { RewindPlan } from './rewind.svelte.ts';

  interface Props {
    round: Pick<LiveRound, 'priceOf' | 'reach'>;
    game: State;
    names: readonly ToolName[];
    rewind: RewindPlan;
    onuse: (name: ToolName) => void;
  }
  let { round, game, names, rewind, onuse }: Props = $props();

  const inReach = $derived(round.reach?.stars);

  function starsOf(name: ToolName): number {
    if (!inReach || !isAvailable(game, name) || game.deal.question) return 0;
    const prospect = prospectAfter(game, name);
    // It follows the stars in reach and `game`, which may be a frame behind the round.
    return untrack(() => round.priceOf(prospect));
  }

  /** What a tool takes besides stars. Null for nothing. */
  function chargeOf(name: ToolName): string | null {
    const { deal, position, score, past } = game;
    if (!deal.scored) {
      return name === 'generate' ? t('numbers.cost.left', { left: position.generates ?? 0 }) : null;
    }
    const needs = name === 'fifth' ? FIFTH_NEEDS : name === 'shuffle' ? SHUFFLE_FEE : 0;
    if (score < needs) return t('numbers.cost.needs', { points: needs });
    let points = Math.min(score, feesOf(game)[name]);
    if (name === 'undo' && game.undo) points = lossOf(game, name, past.at(-1)!);
    if (name === 'rewind' && past.length > 0) points = rewind.points;
    if (points === 0) return null;
    const isAtMost = name === 'rewind' && !rewind.certain;
    return t(isAtMost ? 'numbers.cost.upTo' : 'numbers.cost.points', { points });
  }

  /** A button has room for one price. Where there are two, the stars go on a badge. */
  function priceOf(name: ToolName): { cost?: string; wholeCost?: string; badge?: number } {
    const [charge, stars] = [chargeOf(name), starsOf(name)];
    const inStars = t('numbers.cost.stars', { stars });
    if (!charge) return isAvailable(game, name) ? { cost: inStars } : {};
    if (stars === 0) return { cost: charge };
    const wholeCost = t('play.tool.withCost', { label: charge, cost: inStars });
    return { cost: charge, wholeCost, badge: stars };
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
  <div class={['tools', { thirds: names.length % 3 === 0, lone: names.length === 1 }]}>
    {#each names as name (name)}
      <div>
        <Tool
          label={t(tools[name].label)}
          icon={tools[name].icon}
          {...priceOf(name)}
          available={isAvailable(game, name)}
          suggested={isSuggested(name)}
          costly={name === 'generate' || name === 'shuffle' || name === 'fifth'}
          onrefuse={() => onuse(name)}
          onclick={() => onuse(name)}
        />
        {#if name === 'generate' && guidedMove(game) === name}<Pointer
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
  .thirds > div > :global(button) {
    font-size: clamp(var(--text-xs), 3.9vmin, var(--text-m));
  }
  .lone {
    grid-template-columns: minmax(0, 1fr);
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
