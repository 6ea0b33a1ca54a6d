<!-- A stored result's ticket, over its last position or else its game's picture. -->
<script lang="ts">
  import type { GameEntry } from '../../../engine/contract/entry.ts';
  import { completeOptions } from '../../../engine/contract/game.ts';
  import type { GameModule } from '../../../engine/contract/module.ts';
  import Frame from '../play/Frame.svelte';
  import type { Kept } from './kept.ts';
  import { isRepeat, stillRound } from './still-round.ts';
  import Ticket from './Ticket.svelte';

  let { entry, game, result, played }: { entry: GameEntry; game: GameModule } & Kept = $props();

  let height = $state(0);
</script>

<div class="finished" style="--accent: {entry.colour}">
  <Frame {entry} record={result} ticketHeight={height || 1}>
    {#if played}
      {const { state } = $derived(played)}
      {const repeat = $derived(isRepeat(game, result, state))}
      <game.Board round={stillRound(game, { id: result.id, state: () => state, repeat })} />
    {:else}
      <div class="room" aria-hidden="true">
        <div class="cover"><game.Cover options={completeOptions(game, result.options)} /></div>
      </div>
    {/if}
  </Frame>
  <Ticket {entry} {game} {result} {played} bind:height />
</div>

<style>
  .finished {
    display: contents;
  }
  .room {
    display: grid;
    place-content: center;
    block-size: 100%;
    container-type: size;
    opacity: 0.35;
  }
  .cover {
    inline-size: 80cqmin;
    block-size: 80cqmin;
    container-type: size;
  }
</style>
