<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../messages/t.ts';
  import { cue } from '../../platform/feedback.ts';
  import { focusScreen } from '../../ui/focus.ts';
  import type { BoardProps } from '../../ui/game-module.ts';
  import Icon from '../../ui/Icon.svelte';
  import { tick } from '../../ui/icons.ts';
  import Stage from '../../ui/Stage.svelte';
  import Display from './Display.svelte';
  import Figures from './Figures.svelte';
  import Keypad from './Keypad.svelte';
  import { isGuiding, lessonOf } from './lessons.ts';
  import { awaitsNext, isAssisted, type Action, type State } from './rules.ts';
  import Showing from './Showing.svelte';
  import { beatsOf } from './showing.ts';
  import { keyNote, soundOf } from './sound.ts';
  import { caption, spoken, warning } from './words.ts';

  let { round }: BoardProps<State, Action> = $props();

  /** An Enter this soon after a number appears is a double press of Next, and does not mean Ready. */
  const DOUBLE_PRESS_MS = 300;

  const moving = !untrack(() => round.over);
  const game = $derived(round.state);
  const { deal, phase } = $derived(game);

  /** A showing starts once it is saved. Before that, a reload would give a free look. */
  let showing = $state.raw<{ of: State; beat: number; startedAt: number }>();
  const at = $derived(showing?.of === game ? showing.beat : 0);
  const inSight = $derived(phase === 'showing' && showing?.of === game && round.running);
  const beats = $derived(beatsOf(game));
  const beat = $derived(inSight ? beats[at]! : null);
  const lit = $derived(deal.display === 'keys' && beat?.to ? Number(game.number[beat.from]) : null);

  // A warning of what another interruption costs takes the lesson's place.
  const warns = $derived(
    phase === 'due' && (game.interruptions > 0 || !(deal.lesson ?? round.prompt)),
  );
  const lesson = $derived(warns || round.over ? null : lessonOf(game));

  $effect(() => {
    if (phase === 'due' && round.running) untrack(() => round.act('show'));
  });

  $effect(() => {
    if (phase !== 'showing') return;
    const of = game;
    void untrack(() => round.saved()).then(() => {
      if (of === round.state) showing = { of, beat: 0, startedAt: performance.now() };
    });
  });

  $effect(() => {
    if (beat?.to) untrack(() => cue('tap', lit ? keyNote(lit) : at));
  });

  $effect(() => round.onKey(press));

  function act(action: Action) {
    const focused = document.activeElement;
    if (!round.act(action) || round.over) return;
    const sound = soundOf(action, round.state);
    if (sound) cue(...sound);
    // Ready, Next and the keys under Next come and go, and must not take the focus with them.
    const keysChange = typeof action !== 'number' && action !== 'delete';
    if (keysChange && focused?.matches('.foot button, [role=group] button')) focusScreen();
  }

  function press(key: string): boolean {
    if (key === 'enter') return enter();
    const action = /^\d$/.test(key) ? Number(key) : /^(backspace|delete)$/.test(key) && 'delete';
    if (action === false) return false;
    // Takes the focus off any button, so that the next Enter submits the answer.
    focusScreen();
    act(action);
    return true;
  }

  function enter(): boolean {
    if (document.activeElement?.matches('a, button:not([aria-disabled=true])')) return false;
    if (phase !== 'showing') act(awaitsNext(game) ? 'show' : 'submit');
    else if (inSight && performance.now() - showing!.startedAt > DOUBLE_PRESS_MS) act('hide');
    return true;
  }
</script>

<div class="recall">
  <Stage
    {round}
    status={warns ? warning(game) : ''}
    spoken={spoken(game, inSight)}
    lesson={lesson && t(lesson)}
  >
    {#snippet figures()}<Figures {game} />{/snippet}

    <div class="departures">
      <Display {game} {beat} {moving} />
      {#if isAssisted(game)}<p class="assisted">{t('recall.assisted')}</p>{/if}
      <div class="foot">
        {#if phase === 'showing'}
          {#key game}
            <Showing
              {beats}
              {at}
              running={inSight}
              onbeat={() => (showing = { ...showing!, beat: at + 1 })}
              onend={() => act('hide')}
            />
          {/key}
        {:else if phase !== 'answering' || !isGuiding(game)}
          <p class={phase} aria-hidden="true">
            {#if phase === 'right'}<Icon path={tick} />{/if}<span>{caption(game)}</span>
          </p>
        {/if}
      </div>
    </div>

    {#snippet controls()}
      <Keypad {game} {lit} live={!round.waiting && !round.over} onpress={act} />
    {/snippet}
  </Stage>
</div>

<style>
  .recall {
    /* In a split screen, the keypad needs the height more than the number does. */
    --board-least: 52px;
    display: contents;
  }
  .departures {
    --inset: clamp(var(--space-1), 3.5cqmin, var(--space-4));
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) var(--tap) / 100%;
    inline-size: calc(100% - clamp(0px, 20vw - 64px, var(--space-3)));
    max-inline-size: 640px;
    block-size: 100%;
    max-block-size: 440px;
    padding: var(--inset);
    border-radius: clamp(var(--radius), 10cqmin, var(--radius-l));
    outline: 1px solid transparent;
    background: var(--night);
    box-shadow: var(--shadow-card);
    color: var(--on-night);
  }
  .foot,
  .foot p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-3);
  }
  .foot p {
    gap: var(--space-1);
    color: var(--on-night-muted);
    font: var(--font-button);
    font-size: min(var(--text-m), 8cqw);
    text-align: center;
  }
  .foot :is(.right, .wrong) {
    color: var(--on-night);
    font-size: min(var(--text-xl), 10cqw);
  }
  /* With no room for two rows, the foot goes beside the flaps. */
  @container (height < 130px) {
    .departures {
      grid-template: 100% / minmax(0, 1fr) 28%;
      column-gap: var(--space-2);
      padding-inline: var(--space-2);
    }
    .foot p:is(.answering, .right, .wrong) {
      font-size: var(--text-xs);
    }
    /* Under a ticket the digits need all the room, and show the slip by themselves. */
    :global([data-ticket]) .departures {
      grid-template-columns: 100%;
    }
    :global([data-ticket]) .foot {
      display: none;
    }
  }
  /* A tab that hangs on the board's top edge. */
  .assisted {
    position: absolute;
    inset-block-start: calc(-1 * var(--space-2));
    inset-inline-end: var(--space-4);
    padding-inline: var(--space-2);
    border-radius: var(--radius-full);
    background: var(--night-well);
    font: var(--font-caption);
  }
</style>
