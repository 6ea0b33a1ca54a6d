<!-- Follows a lesson's bug across the table: a pointer, or a no-entry sign for one to be spared. -->
<script lang="ts">
  import Pointer from '../../../ui/Pointer.svelte';
  import { isPest } from '../model/bug.ts';
  import { HEIGHT, WIDTH } from '../model/table.ts';
  import type { Walker } from './painting/scene.ts';

  /** `spotlit` dims the rest of the table. */
  let { bug, spotlit }: { bug: Walker; spotlit: boolean } = $props();
</script>

<div style:translate="{(100 * bug.x) / WIDTH}% {(100 * bug.y) / HEIGHT}%">
  {#if spotlit}<span class={['spot', { large: bug.kind === 'queen' }]}></span>{/if}
  {#if isPest(bug)}
    <Pointer x="0px" y="0px" size="20%" />
  {:else}
    <span class="sign">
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
    </span>
  {/if}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  span {
    position: absolute;
    translate: -50% -50%;
  }
  .spot {
    inline-size: 32%;
    aspect-ratio: 1;
    border-radius: var(--radius-full);
    box-shadow: 0 0 0 200cqh #0007;
  }
  .large {
    inline-size: 44%;
  }
  .sign {
    display: grid;
    inline-size: 26%;
  }
</style>
