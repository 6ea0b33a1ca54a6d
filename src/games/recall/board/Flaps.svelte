<!-- Digits on the flaps of a departure board, in groups that wrap. The parent's font sizes them. -->
<script lang="ts">
  import { inThrees } from '../model/showing.ts';
  import Flap from './Flap.svelte';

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

<span class={['flaps', tone]} dir="ltr">
  {#each places as group, index (index)}
    <span class="group">
      {#each group as place (place)}
        {const digit = $derived(digits[place]?.trim() ?? '')}
        {#key digit}
          <Flap
            cursor={place === cursor}
            wrong={wrong.includes(place)}
            after={moving ? (digit && tone === 'typed' ? 0 : Math.min(place, 8)) : null}
          >
            {digit}
          </Flap>
        {/key}
      {/each}
    </span>
  {/each}
</span>

<style>
  /* fit.ts knows these sizes, and a flap's. */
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
</style>
