<script module lang="ts">
  /** A player who needs the Relaxed pace needs it for the next puzzle too. */
  let wantsRelaxed = $state(false);
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import type { BoardProps } from '../../../engine/contract/module.ts';
  import { t } from '../../../messages/t.ts';
  import { cue } from '../../../platform/feedback.ts';
  import { focusScreen } from '../../../ui/focus.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { tick } from '../../../ui/icons.ts';
  import Stage from '../../../ui/Stage.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import { askedTrains } from '../model/departures.ts';
  import { awaitsNext, canRelax, isAssisted, type Action, type State } from '../model/rules.ts';
  import { beatsOf } from '../model/showing.ts';
  import Departures from './departures/Departures.svelte';
  import Train from './departures/Train.svelte';
  import { changeNotice } from './departures/words.ts';
  import Display from './Display.svelte';
  import Figures from './Figures.svelte';
  import Keypad from './Keypad.svelte';
  import { isGuiding, lessonOf } from './lessons.ts';
  import Showing from './Showing.svelte';
  import { soundOf, soundOfBeat } from './sound.ts';
  import { caption, spoken, task, warning } from './words.ts';

  let { round }: BoardProps<State, Action> = $props();

  /** An Enter this soon after a number appears is a double press of Next, and does not mean Ready. */
  const DOUBLE_PRESS_MS = 300;

  /** A change stays this long whatever is pressed, so that a second press of Ready cannot skip it. */
  const LEAST_CHANGE_MS = 800;

  const moving = !untrack(() => round.over);
  const game = $derived(round.state);
  const { deal, phase, board } = $derived(game);

  /** A showing starts once it is saved. Before that, a reload would give a free look. */
  let showing = $state.raw<{ of: State; beat: number; startedAt: number }>();
  const at = $derived(showing?.of === game ? showing.beat : 0);
  const inSight = $derived(
    phase === 'showing' && showing?.of === game && (round.running || Boolean(round.watched)),
  );
  const beats = $derived(beatsOf(game));
  const beat = $derived(inSight ? beats[at]! : null);
  const lit = $derived(deal.display === 'keys' && beat?.to ? Number(game.number[beat.from]) : null);

  // A warning of what another interruption costs takes the lesson's place.
  const warns = $derived(
    phase === 'due' && (game.interruptions > 0 || !(deal.lesson ?? round.prompt)),
  );
  const lesson = $derived(warns ? null : lessonOf(game));
  const status = $derived(phase === 'due' ? `${warns ? warning(game) : ''} ${task(deal)}` : '');

  $effect(() => {
    if (phase !== 'due' || !round.running) return;
    untrack(() => {
      if (wantsRelaxed) round.act('relax');
      round.act('show');
    });
  });

  $effect(() => {
    if (phase !== 'showing') return;
    const of = game;
    void untrack(() => round.saved()).then(() => {
      if (of === round.state) startBeat(0);
    });
  });

  $effect(() => {
    if (beat?.to) untrack(() => cue(...soundOfBeat(beat, at, lit)));
  });

  $effect(() => round.onKey(press));

  function startBeat(next: number) {
    showing = { of: game, beat: next, startedAt: performance.now() };
  }

  /** Ends the showing early, or goes on to its change. It does nothing in the first `leastMs`. */
  function ready(leastMs = 0) {
    if (!beat) return;
    const shownMs = performance.now() - showing!.startedAt;
    if (shownMs < (beat.change ? LEAST_CHANGE_MS : at ? 0 : leastMs)) return;
    if (board?.change && !beat.change) startBeat(beats.length - 1);
    else act('hide');
  }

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
    else ready(DOUBLE_PRESS_MS);
    return true;
  }
</script>

{#snippet pace()}
  <div class="pace">
    <Switch
      label={t('recall.pace.relaxed')}
      note={t('recall.relax', { price: round.priceOf({ helped: true }) })}
      checked={wantsRelaxed}
      onchange={(checked) => (wantsRelaxed = checked)}
    />
  </div>
{/snippet}

<div class="recall">
  <Stage telling {round} {status} spoken={spoken(game, beat)} lesson={lesson && t(lesson)}>
    {#snippet figures()}<Figures {game} reach={round.reach} />{/snippet}

    <div class="sign">
      <div class="tabs">
        {#if board && beat?.change}
          <p class="task change">{changeNotice(board)}</p>
        {:else}
          <p class="task">{task(deal)}</p>
        {/if}
        {#if isAssisted(game)}<p>{t('recall.assisted')}</p>{/if}
      </div>
      {#if board}
        <Departures {game} {board} {beat} {moving} />
      {:else}
        <Display {game} {beat} {moving} />
      {/if}
      <div class="foot">
        {#if phase === 'showing'}
          {#key game}
            <Showing
              {beats}
              {at}
              running={inSight}
              onbeat={() => startBeat(at + 1)}
              onready={() => ready()}
              onend={() => act('hide')}
            />
          {/key}
        {:else if phase !== 'answering' || !isGuiding(game)}
          <p class={phase} aria-hidden="true">
            {#if phase === 'right'}<Icon path={tick} />{/if}<span>{caption(game)}</span>
          </p>
        {/if}
      </div>
      {#if board && phase === 'right' && moving}
        <Train places={askedTrains(board).map(({ place }) => place)} />
      {/if}
    </div>

    {#snippet controls()}
      <Keypad
        {game}
        {lit}
        live={!round.waiting && !round.over}
        onpress={act}
        middle={round.waiting && canRelax(game) ? pace : undefined}
      />
    {/snippet}
  </Stage>
</div>

<style>
  .recall {
    /* In a split screen, the keypad needs the height more than the number does. */
    --board-least: 52px;
    display: contents;
  }
  .sign {
    --inset: clamp(var(--space-1), 3.5cqmin, var(--space-4));
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) var(--tap) / 100%;
    inline-size: calc(100% - clamp(0px, 20vw - 64px, var(--space-3)));
    max-inline-size: 640px;
    /* The tabs stand this far above it. */
    --tabs: min(10px, 4cqh);
    block-size: calc(100% - var(--tabs));
    margin-block-start: var(--tabs);
    max-block-size: 440px;
    padding: var(--inset);
    padding-block-start: max(var(--inset), min(7cqh, 26px), 10px);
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
    .sign {
      grid-template: 100% / minmax(0, 1fr) 28%;
      column-gap: var(--space-2);
      padding-inline: var(--space-2);
    }
    .foot p:is(.answering, .right, .wrong) {
      font-size: var(--text-xs);
    }
    /* Under a ticket the digits need all the room, and show the slip by themselves. */
    :global([data-ticket]) .sign {
      grid-template-columns: 100%;
    }
    :global([data-ticket]) .foot {
      display: none;
    }
  }
  /* Tabs that hang on the board's top edge. */
  .tabs {
    position: absolute;
    inset-block-start: 0;
    inset-inline: var(--space-3);
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-1);
    translate: 0 -40%;
  }
  .tabs p {
    padding: 0.1em 0.7em;
    border-radius: var(--radius-full);
    outline: 1px solid transparent;
    background: var(--night-well);
    font: var(--font-caption);
    text-align: center;
  }
  .tabs .task {
    background: var(--gold);
    color: var(--on-gold);
    font: var(--font-button);
    font-size: clamp(var(--text-xs), 6cqmin, var(--text-l));
  }
  .tabs .change {
    background: #b3261e;
    color: var(--on-night);
    animation: announce var(--slow) var(--spring);
  }
  :global([data-ticket]) .task {
    display: none;
  }
  /* It has the height of one row of keys. */
  .pace {
    display: grid;
    align-content: center;
    min-block-size: 0;
    padding-inline: min(var(--space-4), 3%);
    font-size: min(var(--text-m), 4.5vmin);
    line-height: 1.1;
  }
  .pace :global(small) {
    font-size: min(var(--text-xs), 4.5vmin);
    line-height: 1.1;
  }
  .pace > :global(div) {
    min-block-size: var(--tap);
  }
  @keyframes announce {
    from {
      scale: 0.4;
    }
  }
</style>
