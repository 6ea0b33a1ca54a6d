<script lang="ts">
  import { untrack } from 'svelte';
  import type { BoardProps, LiveRound } from '../../../engine/contract/module.ts';
  import type { DuelAction, DuelState } from '../model/duel/rules.ts';
  import { inDuel, type AnyAction, type AnyState } from '../model/either.ts';
  import type { Action, State } from '../model/rules.ts';
  import Duel from './duel/Duel.svelte';
  import Solo from './Solo.svelte';

  let { round }: BoardProps<AnyState, AnyAction> = $props();

  const seatsTwo = untrack(() => inDuel(round.state));
</script>

{#if seatsTwo}
  <Duel round={round as LiveRound<DuelState, DuelAction>} />
{:else}
  <Solo round={round as LiveRound<State, Action>} />
{/if}
