<script lang="ts">
  import { rules, type Action, type State } from './rules.ts';

  interface Props {
    state: State;
    /** False while the round waits, or is over. */
    live: boolean;
    onpress: (action: Action) => void;
  }
  let { state, live, onpress }: Props = $props();

  const answering = $derived(live && state.phase === 'answering');
  const allows = (action: Action) => live && rules.step(state, action) !== null;
  // Next takes over Delete's key, which is idle before and after it and touches neither Submit nor
  // Ready. So a double tap on any of the three presses nothing else, and no tap has to wait.
  const next = $derived(state.phase === 'right');
  const corner = $derived(next ? 'show' : 'delete');
</script>

{#snippet key(label: string, action: Action, available: boolean, kind: string)}
  <!-- A tap leaves the focus alone, so that Enter afterwards submits and does not repeat the key. -->
  <button
    class="button {kind}"
    aria-disabled={!available}
    onmousedown={(event) => event.preventDefault()}
    onclick={() => available && onpress(action)}
  >
    {label}
  </button>
{/snippet}

<div role="group" aria-label="Keypad">
  {#each { length: 9 }, index}
    {@render key(`${index + 1}`, index + 1, answering, 'digit')}
  {/each}
  {@render key(next ? 'Next' : 'Delete', corner, allows(corner), next ? 'primary' : '')}
  {@render key('0', 0, answering, 'digit')}
  {@render key('Submit', 'submit', allows('submit'), next ? '' : 'primary')}
</div>

<style>
  div {
    display: grid;
    grid-auto-rows: clamp(46px, 13vh - 28px, 68px);
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 6px;
  }
  .button {
    min-height: 0;
    padding: 0;
    font-size: min(1.125rem, 22px);
    /* Set at rest too, so that a press needs no layout. */
    scale: 1;
  }
  .button:active {
    scale: 1.05;
  }
  .digit {
    font: 700 min(1.625rem, 40px) / 1 var(--mono);
  }
  /* The last row becomes a fourth column. */
  @media (height < 380px) {
    div {
      grid-template: repeat(3, 44px) / repeat(3, 1fr) auto;
      gap: 4px;
    }
    .button:nth-child(n + 10) {
      grid-area: 1 / 4;
      padding-inline: 4px;
      font-size: 0.9375rem;
    }
    .button:nth-child(11) {
      grid-row: 2;
      font-size: min(1.625rem, 40px);
    }
    .button:nth-child(12) {
      grid-row: 3;
    }
  }
</style>
