<!-- A colour with its symbol. It fills its parent, and takes its corners. -->
<script lang="ts">
  import { palette } from './palette.ts';

  let { colour }: { colour: number } = $props();

  const { fill, ink, symbol } = $derived(palette[colour]!);
</script>

<svg viewBox="-10 -10 20 20" aria-hidden="true" style:background={fill}>
  <path class="symbol" d="M0 0{symbol}" fill={ink} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    forced-color-adjust: none;
  }
</style>
