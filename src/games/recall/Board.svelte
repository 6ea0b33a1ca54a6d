<script lang="ts">
  import { untrack } from 'svelte';
  import { cue } from '../../platform/feedback.ts';
  import Figure from '../../ui/Figure.svelte';
  import { focusScreen } from '../../ui/focus.ts';
  import type { BoardProps } from '../../ui/game-module.ts';
  import Icon from '../../ui/Icon.svelte';
  import { tick } from '../../ui/icons.ts';
  import Stage from '../../ui/Stage.svelte';
  import Digits from './Digits.svelte';
  import Display from './Display.svelte';
  import Keypad from './Keypad.svelte';
  import { isAssisted, levelOf, scoreOf, showingMs, type Action, type State } from './rules.ts';
  import Showing from './Showing.svelte';
  import { mistakes, spelt, status } from './words.ts';

  let { round }: BoardProps<State, Action> = $props();

  /** An Enter this soon after a number appears is the one that asked for it, struck twice. */
  const DOUBLE_PRESS_MS = 300;

  const game = $derived(round.state);
  const phase = $derived(game.phase);
  const level = $derived(levelOf(game));
  /** The latest showing that is known to be saved. Until then, a reload would be a free look. */
  let recorded = $state.raw<State>();
  const visible = $derived(phase === 'showing' && recorded === game && round.running);
  let shownAt = 0;
  let card = $state.raw<HTMLElement>();

  $effect(() => {
    if (phase === 'due' && round.running) untrack(() => round.act('show'));
  });

  $effect(() => {
    if (phase !== 'showing') return;
    const showing = game;
    void untrack(() => round.saved()).then(() => {
      recorded = showing;
      shownAt = performance.now();
    });
  });

  // Past about a hundred digits on a small screen, the slots scroll.
  $effect(() => {
    if (game.typed) card?.querySelector('.next')?.scrollIntoView({ block: 'nearest' });
  });

  $effect(() => round.onKey(press));

  function act(action: Action) {
    if (!round.act(action) || round.over) return;
    if (round.state.phase === 'right') cue('good', Math.min(level - 1, 12));
    else cue('tap', action === 'delete' ? -5 : 0);
  }

  function hide() {
    // Ready is about to leave the page.
    if (card?.contains(document.activeElement)) focusScreen();
    act('hide');
  }

  function press(key: string): boolean {
    if (key === 'enter') return enter();
    const action = /^\d$/.test(key) ? Number(key) : /^(backspace|delete)$/.test(key) && 'delete';
    if (action === false) return false;
    // Whoever types means the next Enter for Submit, and not for a button that still has the focus.
    focusScreen();
    act(action);
    return true;
  }

  function enter(): boolean {
    if (document.activeElement?.matches('a, button:not([aria-disabled=true])')) return false;
    if (phase !== 'showing') act(phase === 'right' ? 'show' : 'submit');
    else if (visible && performance.now() - shownAt > DOUBLE_PRESS_MS) hide();
    return true;
  }

  const spoken = $derived.by(() => {
    if (visible) return spelt(game.number);
    return phase === 'answering' && game.typed ? `Last typed: ${game.typed.at(-1)}.` : '';
  });
</script>

<Stage {round} status={status(game)} {spoken}>
  {#snippet figures()}
    <Figure label="Level" stat="level" value={level} />
    <Figure
      label={isAssisted(game) ? 'Score, assisted' : 'Score'}
      stat="score"
      value={scoreOf(game)}
    />
  {/snippet}

  <div class={['card', phase]} bind:this={card}>
    <Display length={level}>
      <div
        data-stat="number"
        role="img"
        aria-hidden={!visible}
        aria-label={visible ? spoken : null}
      >
        {#if visible}<Digits digits={game.number} />{/if}
      </div>
      {#if phase !== 'due' && phase !== 'showing'}
        <div role="img" aria-label="Your answer: {spelt(game.typed) || 'empty'}">
          <Digits digits={game.typed} slots={level} marked={round.over ? mistakes(game) : []} />
        </div>
      {/if}
    </Display>
    <div class="foot">
      {#if phase === 'showing'}
        {#key game}<Showing totalMs={showingMs(game)} running={visible} onend={hide} />{/key}
      {:else if phase === 'right'}
        <p><Icon path={tick} />Correct</p>
      {:else if phase === 'answering' && game.deal.mode === 'backward'}
        <p class="muted">Last digit first</p>
      {/if}
    </div>
  </div>

  {#snippet controls()}
    <Keypad state={game} live={!round.waiting && !round.over} onpress={act} />
  {/snippet}
</Stage>

<style>
  .card {
    display: grid;
    grid-template: minmax(0, 1fr) 44px / 100%;
    gap: 4px;
    width: 100%;
    max-width: 640px;
    height: 100%;
    max-height: 440px;
    padding: 6px 8px 8px;
    border: 2px solid var(--edge);
    border-radius: 20px;
    background: var(--card);
  }
  .right {
    border-color: currentColor;
    color: var(--good);
  }
  .foot,
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 10px;
  }
  .right p {
    gap: 4px;
    font: 600 1.25rem/1 var(--sign);
    animation: arrive 0.3s var(--ease);
  }
  @keyframes arrive {
    from {
      scale: 0.6;
    }
  }
</style>
