<!-- A small plate for each food, which empties when that food is lost. -->
<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import Canvas from '../Canvas.svelte';
  import type { Food } from '../table.ts';
  import { stillScene } from '../view/scene.ts';

  interface Props {
    painter: string;
    foods: readonly Food[];
    left: number;
  }
  let { painter, foods, left }: Props = $props();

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
  <span aria-hidden="true"><Canvas {painter} units={foods.length * PLACE} {scene} /></span>
</p>

<style>
  p {
    position: relative;
    flex: none;
    inline-size: calc(5 * var(--plate));
    block-size: var(--plate);
  }
</style>
