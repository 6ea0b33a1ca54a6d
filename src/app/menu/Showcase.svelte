<!-- The middle of a main menu: a picture of the game where there is room, and the result to beat. -->
<script lang="ts">
  import type { Options } from '../../engine/game.ts';
  import type { Result } from '../../storage/records.ts';
  import type { GameEntry, GameModule } from '../../ui/game-module.ts';
  import { isRanked, variantLabel } from '../format.ts';
  import { storage, store } from '../store.svelte.ts';

  interface Props {
    entry: GameEntry;
    game: GameModule;
    options: Options;
    variant: string | null;
  }
  let { entry, game, options, variant }: Props = $props();

  let best = $state.raw<Result | undefined>();

  $effect(() => {
    void storage.revision;
    const wanted = variant;
    if (wanted === null) return;
    void store.results.top(entry.id, wanted, 1).then(([top]) => wanted === variant && (best = top));
  });
</script>

<div class="showcase">
  <div class="room" aria-hidden="true"><div class="cover"><game.Cover {options} /></div></div>
  <p>
    {#if variant && isRanked(entry, variant)}
      <span class="muted">
        {variantLabel(entry, variant)}
        best
      </span>
      <b>{best?.variant === variant ? entry.describe(best) : 'None yet'}</b>
    {/if}
  </p>
</div>

<style>
  .showcase {
    display: grid;
    grid-area: best;
    grid-template: 1fr auto / 100%;
    max-height: 330px;
    height: 100%;
    align-self: center;
    padding-block: 10px;
    text-align: center;
  }
  .room {
    display: grid;
    place-content: center;
    container-type: size;
  }
  .cover {
    /* Not by `display`, which each layout would switch off and on, restarting any animation. */
    visibility: hidden;
    width: calc(100cqmin - 16px);
    height: calc(100cqmin - 16px);
    container-type: size;
    pointer-events: none;
  }
  @container (height > 90px) {
    .cover {
      visibility: inherit;
    }
  }
  b {
    display: block;
    color: var(--accent-ink);
    font: 600 clamp(1.125rem, 3vh, 1.75rem) / 1.15 var(--sign);
  }
  @media (orientation: landscape) and (356px < height <= 500px) {
    .showcase {
      grid-template: 100% / 1fr 1fr;
      padding-top: 0;
    }
    p {
      align-self: center;
    }
  }
</style>
