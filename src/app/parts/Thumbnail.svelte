<!-- A game's picture on a tile of its colour, as wide as its parent. -->
<script lang="ts">
  import type { GameEntry, Thumbnail } from '../../engine/contract/entry.ts';

  let { game }: { game: GameEntry } = $props();

  // The pictures are kept out of the games' entries, since every board loads those.
  const thumbnails = import.meta.glob<Thumbnail>('../../games/*/board/thumbnail.ts', {
    eager: true,
    import: 'default',
  });
  // Every board also loads index.html, so the Home that the build draws there has bare tiles.
  const shapes = $derived(
    import.meta.env.SSR ? [] : thumbnails[`../../games/${game.id}/board/thumbnail.ts`],
  );
</script>

<svg viewBox="0 0 48 48" aria-hidden="true">
  <path d="M0 0h48v48H0z" fill={game.colour} />
  {#each shapes as { d, fill = 'none', stroke, width }, layer (layer)}
    <path {d} {fill} {stroke} stroke-width={width} />
  {/each}
</svg>

<style>
  svg {
    display: block;
    inline-size: 100%;
    border-radius: 22%;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
