<!-- A small plate for each food, which empties when that food is lost. -->
<script lang="ts">
  import { t } from '../../../../messages/t.ts';
  import type { Food } from '../../model/table.ts';
  import Canvas from '../Canvas.svelte';
  import { stillScene } from '../painting/scene.ts';

  interface Props {
    foods: readonly Food[];
    left: number;
  }
  let { foods, left }: Props = $props();

  /** The room for one plate, in table units. */
  const PLACE = 76;

  const scene = $derived(
    stillScene({
      foods: foods.map((food, at) => ({ ...food, x: (at + 0.5) * PLACE, y: PLACE / 2 })),
    }),
  );
</script>

<p>
  <span class="offscreen">{t('bugs.figure.food')} <b data-stat="food">{left}</b></span>
  <span aria-hidden="true"><Canvas units={foods.length * PLACE} {scene} /></span>
</p>

<style>
  p {
    position: relative;
    block-size: var(--plate);
  }
</style>
