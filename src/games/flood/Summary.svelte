<!-- In the result of a perfect game, the six symbols leap up in turn. -->
<script lang="ts">
  import { palette } from './palette.ts';
  import { isPerfect, type State } from './rules.ts';

  let { state }: { state: State } = $props();
</script>

{#if isPerfect(state)}
  <svg viewBox="0 0 72 12" aria-hidden="true">
    {#each palette as { fill, symbol }, colour (colour)}
      <path d="M{6 + 12 * colour} 6{symbol}" {fill} style="animation-delay: {colour * 70}ms" />
    {/each}
  </svg>
{/if}

<style>
  svg {
    align-self: start;
    height: 32px;
    margin-block: -6px;
    overflow: visible;
  }
  path {
    animation: leap 0.5s 2;
  }
  @keyframes leap {
    50% {
      translate: 0 -4px;
    }
  }
</style>
