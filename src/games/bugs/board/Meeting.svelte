<!-- Introduces a creature or the swatter, while the clock is held. -->
<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import { focusScreen } from '../../../ui/focus.ts';
  import { HEIGHT } from '../model/table.ts';
  import { twistNames } from '../model/twists.ts';
  import { introOf, type Meeting } from '../puzzles/lessons.ts';

  let { meeting, onclose }: { meeting: Meeting; onclose: () => void } = $props();

  const id = $props.id();
  const { twist, bug } = $derived(meeting);

  function takeFocus(button: HTMLElement) {
    button.focus({ preventScroll: true });
    return focusScreen;
  }
</script>

<div class={{ high: bug && bug.y > HEIGHT / 2 }} role="group" aria-labelledby="{id}-name">
  <p>
    <strong id="{id}-name">{t(twistNames[twist])}</strong>
    <span id="{id}-intro">{t(introOf(twist))}</span>
  </p>
  <button
    class="button primary"
    aria-describedby="{id}-intro"
    onclick={onclose}
    {@attach takeFocus}
  >
    {t('common.continue')}
  </button>
</div>

<style>
  div {
    position: absolute;
    inset-block-end: min(var(--space-2), 1cqh);
    z-index: 3;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2) var(--space-3);
    inline-size: min(400px, 100cqw, max(260px, 63cqh));
    padding: min(var(--space-3), 2.5cqh) var(--space-3);
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: 0 0 0 1px var(--edge);
    font-size: clamp(var(--text-xs), 4cqh, var(--text-m));
    line-height: 1.25;
  }
  .high {
    inset-block: min(var(--space-2), 1cqh) auto;
  }
  p {
    flex: 9 1 9em;
  }
  strong {
    display: block;
    font: var(--font-heading);
    font-size: 1.3em;
  }
  button {
    flex: auto;
  }
</style>
