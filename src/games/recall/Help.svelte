<script lang="ts">
  import Rule from '../../ui/Rule.svelte';
  import Comparison from './Comparison.svelte';
  import Digits from './Digits.svelte';
  import Sample from './Sample.svelte';
</script>

<Rule title="Read the number">
  {#snippet picture()}
    <Sample left={0.6}><Digits digits="407193" /></Sample>
  {/snippet}
  It shows until the bar runs out. Tap Ready to hide it sooner.
</Rule>
<Rule title="Type it back">
  {#snippet picture()}<Sample><Digits digits="4071" slots={6} /></Sample>{/snippet}
  Fill every slot, then Submit. Each right answer brings a number one digit longer.
</Rule>
<Rule title="One mistake ends it">
  {#snippet picture()}
    <Sample><Comparison answer="407193" typed="407183" marked={[4]} /></Sample>
  {/snippet}
  Your score is the length of the longest number that you recalled.
</Rule>
<Rule title="Three modes">
  {#snippet picture()}
    <Sample>
      <Digits digits="4071" /><Digits digits="40719" /><Digits digits="407193" />
    </Sample>
  {/snippet}
  Growing adds a digit to the same number. Fresh deals a new one each level. Backward does too, and you
  type it in reverse.
</Rule>
<Rule title="If you are interrupted">
  {#snippet picture()}
    <Sample left={1}><Digits digits="852660" /></Sample>
  {/snippet}
  A showing starts again, with a new number except in Growing. A second time, or the Relaxed pace, marks
  the game as assisted.
</Rule>
