<!-- Planks with a checked cloth across them. A zone's scenery gives them other colours. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  /** `inset` places the cloth, and `children` lie under it. */
  let { inset, children }: { inset?: string | undefined; children?: Snippet } = $props();
</script>

<div class="ground" aria-hidden="true">
  {@render children?.()}
  <div class="cloth" style:inset></div>
</div>

<style>
  .ground {
    position: absolute;
    inset: 0;
    background: var(--grain, linear-gradient(90deg, #0002 2px, #0000 0, #8a5a2018) -2px / 20.2%)
      var(--ground);
  }
  .cloth {
    position: absolute;
    inset: 47% -10% -10%;
    border-radius: var(--radius-xs);
    background:
      repeating-linear-gradient(var(--check) 0 6cqw, #0000 0 12cqw),
      repeating-linear-gradient(90deg, var(--check) 0 6cqw, #0000 0 12cqw) var(--cloth);
    box-shadow:
      0 0 0 3px #0002,
      0 0 70px 14px var(--lamplight, #0000);
    rotate: -4deg;
  }
  @media (forced-colors: active) {
    .ground {
      display: none;
    }
  }
</style>
