<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import { onward } from '../../ui/icons.ts';
  import type { Way } from './ways.ts';

  interface Props {
    way: Way;
    primary?: boolean;
    ongo?: (way: Way) => void;
  }
  let { way, primary = false, ongo }: Props = $props();
</script>

<button
  class={['button large', { primary }]}
  style="--accent: {way.game.colour}"
  onclick={() => ongo?.(way)}
>
  <span>{way.label} <small><bdi>{way.detail}</bdi></small></span>
  <Icon path={onward} />
</button>

<style>
  button {
    flex: 1;
    justify-content: space-between;
    min-inline-size: 0;
    text-align: start;
  }
  span {
    min-inline-size: 0;
  }
</style>
