<!-- Two paused games for one place, side by side, of which the player keeps one. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { completeOptions } from '../../engine/contract/game.ts';
  import type { GameModule } from '../../engine/contract/module.ts';
  import { t } from '../../messages/t.ts';
  import type { Save } from '../../storage/records.ts';
  import { formatDay, formatDuration } from '../parts/format.ts';
  import { roundLabel } from '../parts/labels.ts';
  import { restore } from '../round/restore.ts';
  import { findGame } from '../shell/catalogue.ts';
  import { loadGame } from '../shell/load-game.ts';
  import type { Conflict } from './plan.ts';

  interface Props {
    conflict: Conflict;
    kept: keyof Conflict;
    /** Whether to draw the boards. */
    pictured: boolean;
    onkeep: (side: keyof Conflict) => void;
  }
  let { conflict, kept, pictured, onkeep }: Props = $props();

  const name = $props.id();
  const entry = $derived(findGame(conflict.backup.round.game)!);
  let states = $state.raw<unknown[]>([]);
  let game = $state.raw<GameModule>();
  const sides = [
    ['device', 'import.device'],
    ['backup', 'import.backup'],
  ] as const;

  /** Undefined for a round that cannot be shown. Opening that one will say why. */
  async function stateOf(game: GameModule, save: Save): Promise<unknown> {
    try {
      const restored = restore(game, { ...save });
      return restored.state;
    } catch {
      return undefined;
    }
  }

  onMount(async () => {
    if (!pictured) return;
    const loaded = await loadGame(entry);
    states = await Promise.all(
      sides.map(([side]) => loaded.Preview && stateOf(loaded, conflict[side])),
    );
    game = loaded;
  });
</script>

<fieldset role="radiogroup" style="--accent: {entry.colour}">
  <legend class="label">{t('import.conflict', { game: t(entry.name) })}</legend>
  <div class="sides">
    {#each sides as [side, title], index (side)}
      {const { round, log } = $derived(conflict[side])}
      <label>
        <span class="title">
          <input
            type="radio"
            {name}
            aria-label={t(title)}
            aria-describedby="{name}-{side}"
            checked={kept === side}
            onchange={() => onkeep(side)}
          />
          {t(title)}
        </span>
        {#if pictured}
          <span class="board" inert>
            {#if game}
              {const state = $derived(states[index])}
              {#if game.Preview && state}
                <game.Preview {state} />
              {:else}
                <game.Cover options={completeOptions(game, round.options)} />
              {/if}
            {/if}
          </span>
        {/if}
        <span class="about" id="{name}-{side}">
          <b><bdi>{roundLabel(entry, round)}</bdi></b>
          <small>
            {t('import.played', { time: formatDuration(log.at(-1)?.activeMs ?? 0) })}
          </small>
          <small>{t('import.opened', { day: formatDay(round.openedAt) })}</small>
        </span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    min-inline-size: 0;
    padding: 0;
    border: 0;
  }
  .sides {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }
  label {
    position: relative;
    display: flex;
    flex-direction: column;
    padding: var(--space-2);
    border: 2px solid var(--edge);
    border-radius: var(--radius);
    text-align: center;
  }
  label:has(:checked) {
    border-color: var(--accent-ink);
    background: var(--accent-wash);
  }
  input {
    position: absolute;
    z-index: 1;
    inset: 0;
    inline-size: 100%;
    block-size: 100%;
    border-radius: var(--radius);
    appearance: none;
    cursor: pointer;
  }
  .title {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: var(--space-1);
    font: var(--bold) var(--text-s) / 1.15 var(--sign);
  }
  .title::before {
    flex: none;
    box-sizing: border-box;
    inline-size: 14px;
    block-size: 14px;
    border: 2px solid var(--outline);
    border-radius: var(--radius-full);
    content: '';
  }
  label:has(:checked) .title::before {
    border: 5px solid var(--accent-ink);
  }
  .board {
    display: block;
    inline-size: min(100%, 9rem);
    margin: var(--space-2) auto;
    aspect-ratio: 1;
    container-type: size;
  }
  .about {
    display: grid;
  }
  b {
    font: var(--font-small);
    font-weight: var(--bold);
  }
  small {
    color: var(--muted);
    font: var(--font-caption);
  }
</style>
