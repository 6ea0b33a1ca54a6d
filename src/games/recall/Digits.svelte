<!-- Digits in groups of three that wrap, sized by the parent's font. -->
<script lang="ts">
  interface Props {
    digits: string;
    /** How many places to draw, each with a line under it. Without it, just the digits. */
    slots?: number;
    /** Places to mark as wrong. */
    marked?: readonly number[];
  }
  let { digits, slots = 0, marked = [] }: Props = $props();
</script>

<span class="digits">
  {#each { length: slots || digits.length }, place}
    <span class={{ slot: slots, next: place === digits.length, marked: marked.includes(place) }}>
      {digits[place]}
    </span>
  {/each}
</span>

<style>
  /* A group is 2.6em wide with its gap, so rounding the width down keeps each one on one line. */
  .digits {
    display: grid;
    grid-template-columns: repeat(auto-fit, 0.72em 0.72em 1.16em);
    row-gap: var(--row-gap, 0.15em);
    margin-right: -0.44em;
    font-family: var(--mono);
    font-weight: 700;
  }
  .digits > span {
    width: 0.64em;
    height: 1.2em;
    margin-left: 0.04em;
    line-height: 1.15;
    text-align: center;
  }
  .slot {
    border-bottom: max(2px, 0.06em) solid var(--outline);
  }
  .next {
    border-bottom: max(4px, 0.12em) solid var(--accent-ink);
    border-radius: 0.12em 0.12em 0 0;
    background: color-mix(in srgb, var(--accent), transparent 82%);
  }
  .marked {
    border-radius: 0.14em;
    outline: 1px solid transparent;
    background: var(--bad);
    color: var(--paper);
  }
</style>
