<script lang="ts">
  import { t } from '../../messages/t.ts';
  import type { GameEntry, GameModule, Shortcut } from '../../ui/game-module.ts';
  import Page from '../parts/Page.svelte';
  import { settings } from '../settings.svelte.ts';

  let { entry, game }: { entry: GameEntry; game: GameModule } = $props();

  const sharedTouch = [
    ['Pause, or Back', 'Stops the clock and keeps your place'],
    ['Sound', 'Turns sound on or off'],
  ] as const;
  const sharedKeys: Shortcut[] = [
    { keys: ['p'], does: 'Pause' },
    { keys: ['c'], does: 'Continue' },
    { keys: ['m'], does: 'Mute, or unmute' },
  ];

  const keyLabel = ({ keys, label }: Shortcut) =>
    label ? t(label) : keys.map((key) => key[0]!.toUpperCase() + key.slice(1)).join(' or ');
</script>

{#snippet list(rows: readonly (readonly [string, string])[])}
  <dl>
    {#each rows as [control, effect], index (index)}
      <div>
        <dt>{control}</dt>
        <dd>{effect}</dd>
      </div>
    {/each}
  </dl>
{/snippet}

<Page title="Controls" subtitle={t(entry.name)} icon={entry.icon} menu={entry.id}>
  <section class="card">
    <h2>Touch</h2>
    {@render list([
      ...game.touch.map(([control, effect]) => [t(control), t(effect)] as const),
      ...sharedTouch,
    ])}
  </section>
  <section class="card keyboard">
    <h2>Keyboard shortcuts</h2>
    {#if !settings.current.shortcuts}<p class="muted">They are turned off in Settings.</p>{/if}
    {@render list([...game.shortcuts, ...sharedKeys].map((key) => [keyLabel(key), t(key.does)]))}
  </section>
</Page>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    column-gap: 12px;
    margin-top: 10px;
    padding-top: 10px;
    border-top: 1px solid var(--edge);
    font-size: 0.9375rem;
  }
  dd {
    flex: 3 1 8rem;
  }
  dt {
    flex: 2 1 6rem;
    color: var(--accent-ink);
    font-weight: 700;
  }
  .keyboard {
    display: none;
  }
  @media (min-width: 900px) and (min-height: 501px) {
    .keyboard {
      display: block;
    }
  }
</style>
