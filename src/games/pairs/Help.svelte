<script lang="ts">
  import Rule from '../../ui/Rule.svelte';
  import Picture from './Picture.svelte';
</script>

<Rule title="Turn two tiles">
  {#snippet picture()}<Picture faces={{ 0: 14, 5: 14 }} />{/snippet}
  The same colour and number make a pair. It scores 1 and leaves the board, and you go again.
</Rule>
<Rule title="Remember a miss">
  {#snippet picture()}<Picture faces={{ 2: 29, 6: 5 }} gaps={[0, 5]} />{/snippet}
  Tiles that differ turn back, and the turn passes. Tap the board to hide them sooner.
</Rule>
<Rule title="Most pairs wins">
  {#snippet picture()}<Picture faces={{ 4: 16, 7: 16 }} gaps={[0, 1, 2, 3, 5, 6, 8]} />{/snippet}
  Play a friend, or the computer, which knows only the tiles that you have both seen. Whoever concedes
  loses.
</Rule>
<Rule title="Or play Solo">
  {#snippet picture()}<Picture faces={{ 3: 11, 8: 22 }} gaps={[1, 6]} />{/snippet}
  Clear the board in the fewest turns. A slip is a miss that a perfect memory would have avoided.
</Rule>
