<!-- A rival's portrait. Its parent sets `--badge`, its width. -->
<script lang="ts">
  import type { RivalId } from '../model/rivals.ts';
  import Art from './Art.svelte';
  import { badges } from './art/badges.ts';

  let { rival }: { rival: RivalId } = $props();
</script>

<span><Art drawing={badges[rival]} /></span>

<style>
  span {
    position: relative;
    display: block;
    flex: none;
    inline-size: var(--badge);
    block-size: var(--badge);
    border-radius: var(--radius-full);
    box-shadow:
      0 0 0 2px var(--card),
      var(--shadow-card);
  }
</style>
