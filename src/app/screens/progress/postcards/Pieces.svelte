<!-- A pip for each piece of a postcard, filled once it is painted. -->
<script lang="ts">
  import { PIECES } from './card.ts';

  let { pieces }: { pieces: number } = $props();
</script>

<span aria-hidden="true">
  {#each PIECES as piece, index (piece)}<i class={{ painted: index < pieces }}></i>{/each}
</span>

<style>
  span {
    display: flex;
    gap: 2px;
    forced-color-adjust: none;
  }
  i {
    flex: 1;
    block-size: 6px;
    border-radius: var(--radius-full);
    background: var(--edge);
    scale: 1 0.5;
  }
  .painted {
    background: var(--gold);
    scale: none;
  }
</style>
