<!-- A stored result's ticket, over its last position or else its game's picture. -->
<script lang="ts">
  import { completeOptions } from '../../engine/game.ts';
  import type { GameEntry, GameModule, LiveRound } from '../../ui/game-module.ts';
  import Frame from '../play/Frame.svelte';
  import type { Kept } from './kept.ts';
  import Ticket from './Ticket.svelte';

  let { entry, game, result, played }: { entry: GameEntry; game: GameModule } & Kept = $props();

  let height = $state(0);

  const nothing = () => {};
  const stillRound = (state: unknown): LiveRound => ({
    id: result.id,
    state,
    running: false,
    over: true,
    waiting: null,
    prompt: null,
    resume: nothing,
    quit: nothing,
    retry: nothing,
    act: () => false,
    saved: async () => {},
    onInterrupt: () => nothing,
    onKey: () => nothing,
  });
</script>

<div class="finished" style="--accent: {entry.colour}">
  <Frame {entry} record={result} ticketHeight={height || 1}>
    {#if played}
      <game.Board round={stillRound(played.state)} />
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
