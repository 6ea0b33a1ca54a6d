<!-- One flap of a departure board. It turns over as it arrives, so key it by what it shows. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** It is the one to be filled next. */
    cursor?: boolean;
    wrong?: boolean;
    /** How many others turn before it. Null for one that keeps still. */
    after: number | null;
    children?: Snippet;
  }
  let { cursor = false, wrong = false, after, children }: Props = $props();
</script>

<span class={['flap', { cursor, wrong, moving: after !== null }]} style:--order={after}>
  {@render children?.()}
</span>

<style>
  /* A parent may set its --face, --hinge and --flap-width, how many leaves it --turns through, and how
     many flaps --later it starts. */
  .flap {
    position: relative;
    display: block;
    inline-size: var(--flap-width, 0.8em);
    block-size: 1.2em;
    overflow: hidden;
    border-radius: 0.1em;
    /* The upper leaf catches the light, and a hairline parts it from the lower. */
    background:
      linear-gradient(
        #fff1 calc(50% - 0.012em),
        var(--hinge, var(--night)) 0 calc(50% + 0.012em),
        #0000 0
      ),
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
  .moving::before,
  .moving::after {
    --half: calc(var(--quick) / 2);
    --after: calc((var(--order) + var(--later, 0)) * var(--quick) / 6);
    content: '';
    position: absolute;
    z-index: 1;
    inset: 0 0 50%;
    background: linear-gradient(#fff3, #0005), var(--face);
    transform-origin: bottom;
    scale: 1 0;
    animation: fold var(--half) ease-in var(--after) var(--turns, 1) backwards;
  }
  .moving::after {
    inset: 50% 0 0;
    animation: fold var(--half) ease-out calc(var(--after) + var(--half)) var(--turns, 1) backwards;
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
