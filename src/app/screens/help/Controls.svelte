<script lang="ts">
  import type { GameEntry } from '../../../engine/contract/entry.ts';
  import type { GameModule, Shortcut } from '../../../engine/contract/module.ts';
  import { t } from '../../../messages/t.ts';
  import Page from '../../parts/Page.svelte';
  import Panes from '../../parts/Panes.svelte';
  import { settings } from '../../state/settings.svelte.ts';

  let { entry, game }: { entry: GameEntry; game: GameModule } = $props();

  const sharedTouch: GameModule['touch'] = [
    ['controls.pauseOrBack', 'controls.pauseOrBack.does'],
    ['play.sound', 'controls.sound.does'],
  ];
  const sharedKeys: Shortcut[] = [
    { keys: ['p'], does: 'play.pause' },
    { keys: ['c'], does: 'common.continue' },
    { keys: ['m'], does: 'controls.mute' },
  ];

  const capsOf = ({ keys, label }: Shortcut) =>
    label ? [t(label)] : keys.map((key) => key.charAt(0).toUpperCase() + key.slice(1));
</script>

<Page title={t('menu.controls')} subtitle={t(entry.name)} icon={entry.icon} menu={entry.id}>
  <Panes>
    <section class="card">
      <h2>{t('controls.touch')}</h2>
      <dl>
        {#each [...game.touch, ...sharedTouch] as [control, effect], index (index)}
          <div>
            <dt>{t(control)}</dt>
            <dd>{t(effect)}</dd>
          </div>
        {/each}
      </dl>
    </section>
    <section class="card keyboard">
      <h2>{t('settings.shortcuts')}</h2>
      {#if !settings.current.shortcuts}<p class="muted">{t('controls.shortcutsOff')}</p>{/if}
      <dl>
        {#each [...game.shortcuts, ...sharedKeys] as shortcut, index (index)}
          <div>
            <dt>
              {#each capsOf(shortcut) as cap (cap)}<kbd>{cap}</kbd>{/each}
            </dt>
            <dd>{t(shortcut.does)}</dd>
          </div>
        {/each}
      </dl>
    </section>
  </Panes>
</Page>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: var(--space-3);
    margin-block-start: var(--space-3);
    padding-block-start: var(--space-3);
    border-block-start: 1px solid var(--well);
    font: var(--font-small);
  }
  dt {
    display: flex;
    flex: 2 1 6rem;
    flex-wrap: wrap;
    gap: var(--space-1);
    color: var(--accent-ink);
    font: var(--font-button);
  }
  dd {
    flex: 3 1 8rem;
  }
  kbd {
    min-inline-size: 2em;
    padding: var(--space-1) var(--space-2) 7px;
    border-radius: var(--radius-s);
    background: var(--well);
    box-shadow: var(--shadow-key);
    color: var(--ink);
    font: inherit;
    text-align: center;
  }
  .keyboard {
    display: none;
  }
  @media (--wide) and (min-width: 900px) {
    .keyboard {
      display: block;
    }
  }
</style>
