<script lang="ts">
  import Rule from '../../ui/Rule.svelte';
  import Tile from './Tile.svelte';

  /** A face, or a tile that is face down or cleared. */
  type Place = number | 'down' | 'gap';
</script>

{#snippet board(places: Place[])}
  <div class="board">
    {#each places as place, index (index)}
      <div><Tile face={typeof place === 'number' ? place : null} cleared={place === 'gap'} /></div>
    {/each}
  </div>
{/snippet}

<Rule title="Turn two tiles">
  {#snippet picture()}{@render board([
      14,
      'down',
      'down',
      'down',
      'down',
      14,
      'down',
      'down',
      'down',
    ])}{/snippet}
  The same colour and number make a pair. It scores 1 and leaves the board, and you go again.
</Rule>
<Rule title="Remember a miss">
  {#snippet picture()}{@render board([
      'gap',
      'down',
      29,
      'down',
      'down',
      'gap',
      5,
      'down',
      'down',
    ])}{/snippet}
  Tiles that differ turn back, and the turn passes. Tap the board to hide them sooner.
</Rule>
<Rule title="Most pairs wins">
  {#snippet picture()}{@render board([
      'gap',
      'gap',
      'gap',
      'gap',
      16,
      'gap',
      'gap',
      16,
      'gap',
    ])}{/snippet}
  Play a friend, or the computer, which knows only the tiles that you have both seen. Whoever concedes
  loses.
</Rule>
<Rule title="Or play Solo">
  {#snippet picture()}{@render board([
      'down',
      'gap',
      'down',
      11,
      'down',
      'down',
      'gap',
      'down',
      22,
    ])}{/snippet}
  Clear the board in the fewest turns. A slip is a miss on a tile that you had seen, or whose match you
  had.
</Rule>

<style>
  .board {
    display: grid;
    grid-template: repeat(3, 1fr) / repeat(3, 1fr);
    width: 100%;
    height: 100%;
  }
  .board > div {
    position: relative;
  }
</style>
