<script lang="ts">
  import type { ReviewProps } from '../../../../engine/contract/module.ts';
  import { inDuel, type AnyAction, type AnyState } from '../../model/either.ts';
  import DuelReview from './DuelReview.svelte';
  import SoloReview from './SoloReview.svelte';

  let { state, onplayfrom }: ReviewProps<AnyState, AnyAction> = $props();
</script>

{#if inDuel(state)}<DuelReview game={state} />{:else}<SoloReview {state} {onplayfrom} />{/if}
