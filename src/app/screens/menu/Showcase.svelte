<!-- The top of a main menu: the paused board, or else a picture of the game and the result to beat. -->
<script lang="ts">
  import type { GameEntry } from '../../../engine/contract/entry.ts';
  import type { Options } from '../../../engine/contract/game.ts';
  import type { GameModule } from '../../../engine/contract/module.ts';
  import { t } from '../../../messages/t.ts';
  import type { Result } from '../../../storage/records.ts';
  import { isRanked, variantLabel } from '../../parts/labels.ts';
  import { storage, store } from '../../state/store.svelte.ts';
  import type { Paused } from './paused.ts';

  interface Props {
    entry: GameEntry;
    game: GameModule;
    options: Options;
    variant: string | null;
    paused: Paused;
  }
  let { entry, game, options, variant, paused }: Props = $props();

  let top = $state.raw<Result | undefined>();
  const best = $derived(top?.variant === variant ? top : undefined);

  const previewed = $derived(game.Preview !== undefined && paused.state !== undefined);
  // Under the board of some other mode, this mode's best would mislead.
  const captioned = $derived(!previewed || paused.rounds[0]?.variant === variant);

  $effect(() => {
    void storage.revision;
    const wanted = variant;
    if (wanted === null) return;
    void store.results.top(entry.id, wanted, 1).then(([one]) => wanted === variant && (top = one));
  });
</script>

<div class="showcase">
  <div class={['room', { previewed }]} aria-hidden="true" inert>
    <div class="picture" dir="ltr" data-preview={previewed || undefined}>
      {#if previewed}<game.Preview state={paused.state} />{:else}<game.Cover {options} />{/if}
    </div>
  </div>
  <p>
    {#if variant && captioned && isRanked(entry, variant)}
      {const mode = $derived(variantLabel(entry, variant))}
      {const { timed } = $derived(entry.modeOf(variant))}
      <span class="muted">
        {best?.assisted
          ? t('scores.bestAssisted')
          : t(timed ? 'menu.highScore' : 'menu.personalBest', { mode })}
      </span>
      <b>{best ? entry.describe(best) : t('menu.noBest')}</b>
    {/if}
  </p>
</div>

<style>
  .showcase {
    display: grid;
    grid-area: showcase;
    grid-template: 1fr auto / 100%;
    padding-block: var(--space-1) var(--space-2);
  }
  .room {
    display: grid;
    place-content: center;
    container-type: size;
  }
  .previewed {
    min-block-size: min(150px, 30svh);
  }
  .picture {
    --size: min(100cqmin - var(--space-4), 460px);
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    inline-size: var(--size);
    block-size: var(--size);
    container-type: size;
    /* Not `display`, which each layout would switch off and on, restarting any animation. */
    visibility: hidden;
  }
  @container (height > 84px) {
    .picture {
      visibility: inherit;
    }
  }
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: center;
    column-gap: var(--space-2);
    text-align: center;
  }
  b {
    color: var(--accent-ink);
    font: var(--font-button);
  }
  @media (--short) and (--tiny) {
    .previewed {
      min-block-size: 0;
    }
    .previewed + p {
      display: none;
    }
  }
  @media (--wide) {
    .showcase {
      padding: var(--space-5);
      border-radius: var(--radius-l);
      background: var(--accent-wash);
    }
    b {
      font: var(--font-heading);
    }
  }
</style>
