<script lang="ts">
  import Rule from '../../ui/Rule.svelte';
  import Comparison from './Comparison.svelte';
  import Digits from './Digits.svelte';
</script>

<Rule title="Read the number">
  {#snippet picture()}
    <div class="card">
      <Digits digits="407193" />
      <div class="bar"></div>
    </div>
  {/snippet}
  It shows until the bar runs out. Tap Ready to hide it sooner.
</Rule>
<Rule title="Type it back">
  {#snippet picture()}<div class="card"><Digits digits="4071" slots={6} /></div>{/snippet}
  Fill every slot, then Submit. Each right answer brings a number one digit longer.
</Rule>
<Rule title="One mistake ends it">
  {#snippet picture()}
    <div class="card"><Comparison answer="407193" typed="407183" marked={[4]} /></div>
  {/snippet}
  Your score is the length of the longest number that you recalled.
</Rule>
<Rule title="Three modes">
  {#snippet picture()}
    <div class="card">
      <Digits digits="4071" /><Digits digits="40719" /><Digits digits="407193" />
    </div>
  {/snippet}
  Growing adds a digit to the same number. Fresh deals a new one each level. Backward does too, and you
  type it in reverse.
</Rule>
<Rule title="If you are interrupted">
  {#snippet picture()}
    <div class="card">
      <Digits digits="852660" />
      <div class="bar full"></div>
    </div>
  {/snippet}
  A showing starts again, with a new number except in Growing. A second time, or the Relaxed pace, marks
  the game as assisted.
</Rule>

<style>
  .card {
    display: grid;
    align-content: center;
    gap: 0.2em;
    width: 100%;
    height: 100%;
    padding-inline: 9cqw;
    border-radius: 10px;
    background: var(--well);
    font-size: 17cqw;
  }
  .bar {
    height: 0.35em;
    border-radius: 1em;
    background: linear-gradient(90deg, var(--accent-ink) 60%, var(--edge) 0);
  }
  .full {
    background: var(--accent-ink);
  }
</style>
