<!-- Follows a lesson's bug across the table: a pointer, or a no-entry sign for one to be spared. -->
<script lang="ts">
  import Pointer from '../../../ui/Pointer.svelte';
  import { isPest } from '../bug.ts';
  import { HEIGHT, WIDTH } from '../table.ts';
  import type { Walker } from '../view/scene.ts';

  let { bug }: { bug: Walker } = $props();
</script>

<div style:translate="{(100 * bug.x) / WIDTH}% {(100 * bug.y) / HEIGHT}%">
  {#if isPest(bug)}
    <Pointer x="0px" y="0px" size="20%" />
  {:else}
    <svg viewBox="-50 -50 100 100" aria-hidden="true">
      <g fill="none" stroke-linecap="round">
        <path
          d="M-32 32a45 45 0 1 1 64-64 45 45 0 1 1-64 64l64-64"
          stroke="#fffdf7"
          stroke-width="9"
        />
        <path
          d="M-32 32a45 45 0 1 1 64-64 45 45 0 1 1-64 64l64-64"
          stroke="#e5322f"
          stroke-width="5"
        />
      </g>
    </svg>
  {/if}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  svg {
    position: absolute;
    inline-size: 26%;
    translate: -50% -50%;
  }
</style>
