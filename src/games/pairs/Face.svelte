<!-- The front of a tile. It fills its parent, and is sized by the tile, a size container. -->
<script lang="ts" module>
  import { colourOf, digitOf, type Colour } from './faces.ts';

  /** Solid shapes on a 12×12 grid. Colours that look alike have the least alike of them. */
  const shapes: Record<Colour, string> = {
    maroon: 'M1 1h10v10H1z',
    red: 'M6 11.5 1 6.3A3.1 3.1 0 0 1 6 2.5a3.1 3.1 0 0 1 5 3.8z',
    orange: 'M6 .5a5.5 5.5 0 1 0 .01 0z',
    yellow: 'M6 0l1.7 4.1 4.3.3-3.3 2.9 1 4.3L6 9.3l-3.7 2.3 1-4.3L0 4.4l4.3-.3z',
    green: 'M6 .5 12 11H0z',
    purple: 'M6.5.5a5.5 5.5 0 1 0 5 7.7A4.8 4.8 0 0 1 6.5.5z',
    lime: 'M.5 1.5h11v3.3H.5zm0 5.7h11v3.3H.5z',
    blue: 'M6 0l5 6-5 6-5-6z',
    gray: 'M4.2.5h3.6v3.7h3.7v3.6H7.8v3.7H4.2V7.8H.5V4.2h3.7z',
    white: 'M1 .5h10L7 6l4 5.5H1L5 6z',
  };
  const dark: Colour[] = ['green', 'blue', 'purple', 'maroon'];
</script>

<script lang="ts">
  let { face }: { face: number } = $props();

  const colour = $derived(colourOf(face));
</script>

<div style="background: {colour}; color: {dark.includes(colour) ? 'white' : 'black'}">
  <b>{digitOf(face)}</b>
  <svg class="symbol" viewBox="0 0 12 12"><path d={shapes[colour]} /></svg>
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    /* White needs an edge on the light page, and maroon and blue on the dark one. */
    box-shadow: inset 0 0 0 1px color-mix(in srgb, var(--ink), transparent 60%);
    forced-color-adjust: none;
  }
  b {
    position: absolute;
    inset: 0 42% 30% 2%;
    display: grid;
    place-content: center;
    font: 700 59cqmin/1 var(--mono);
  }
  svg {
    position: absolute;
    right: 8%;
    bottom: 8%;
    width: 42%;
    fill: currentColor;
  }
  @media (forced-colors: none) {
    :global([data-symbols='off']) b {
      inset: 0;
    }
  }
</style>
