<!-- Digits on the flaps of a departure board, in groups that wrap. The parent's font sizes them. -->
<script lang="ts">
  import { inThrees } from './showing.ts';

  interface Props {
    /** One character a flap, and a space for a blank one. Flaps past its end are blank too. */
    digits: string;
    /** How many flaps each group has. By default, the digits in threes. */
    groups?: readonly number[];
    tone?: 'shown' | 'typed' | 'right';
    /** Places to mark as wrong. */
    wrong?: readonly number[];
    /** The place that is typed next. */
    cursor?: number;
    /** Each flap turns over as it arrives and when it changes. */
    moving?: boolean;
  }
  let { digits, groups, tone = 'shown', wrong = [], cursor, moving = false }: Props = $props();

  const places = $derived.by(() => {
    let next = 0;
    const sizes = groups ?? inThrees(digits.length);
    return sizes.map((length) => Array.from({ length }, () => next++));
  });
</script>

<span class={['flaps', tone, { moving }]} dir="ltr">
  {#each places as group, index (index)}
    <span class="group">
      {#each group as place (place)}
        {const digit = $derived(digits[place]?.trim() ?? '')}
        {#key digit}
          <span
            class={['flap', { cursor: place === cursor, wrong: wrong.includes(place) }]}
            style:--place={digit && tone === 'typed' ? 0 : Math.min(place, 8)}
          >
            {digit}
          </span>
        {/key}
      {/each}
    </span>
  {/each}
</span>

<style>
  /* fit.ts knows these sizes. */
  .flaps,
  .group {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--row-gap, 0.2em) 0.06em;
  }
  .flaps {
    --face: var(--night-well);
    column-gap: 0.36em;
    color: var(--on-night);
    font-family: var(--sign);
    font-weight: var(--bold);
  }
  .shown {
    color: var(--gold);
  }
  .right {
    --face: #0b7a75;
  }
  .flap {
    position: relative;
    inline-size: 0.8em;
    block-size: 1.2em;
    overflow: hidden;
    border-radius: 0.1em;
    /* The upper leaf catches the light, and a hairline parts it from the lower. */
    background:
      linear-gradient(#fff1 calc(50% - 0.012em), var(--night) 0 calc(50% + 0.012em), #0000 0),
      var(--face);
    line-height: 1.2;
    text-align: center;
  }
  .cursor {
    box-shadow: inset 0 min(-3px, -0.08em) var(--gold);
  }
  .wrong {
    --face: #b3261e;
    box-shadow: inset 0 0 0 max(1.5px, 0.05em);
  }
  /* The upper leaf folds down to the hinge, and then the lower half comes into view. */
  .moving .flap::before,
  .moving .flap::after {
    --half: calc(var(--quick) / 2);
    --after: calc(var(--place) * var(--quick) / 6);
    content: '';
    position: absolute;
    inset: 0 0 50%;
    background: linear-gradient(#fff3, #0005), var(--face);
    transform-origin: bottom;
    scale: 1 0;
    animation: fold var(--half) ease-in var(--after) backwards;
  }
  .moving .flap::after {
    inset: 50% 0 0;
    animation: fold var(--half) ease-out calc(var(--after) + var(--half)) backwards;
  }
  @keyframes fold {
    from {
      scale: 1 1;
    }
  }
  @media (forced-colors: active) {
    .flap {
      outline: 1px solid;
      outline-offset: -1px;
    }
    .cursor,
    .wrong {
      outline: 4px solid Highlight;
      outline-offset: -4px;
    }
  }
</style>
