<!-- Shares a result with its moves, and notes that it is the one that friends will answer. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { GameEntry } from '../../engine/contract/entry.ts';
  import type { Game } from '../../engine/contract/game.ts';
  import { writeLog } from '../../engine/log-text.ts';
  import { stationOf } from '../../engine/origin.ts';
  import type { Entry } from '../../engine/replay.ts';
  import type { Result } from '../../storage/records.ts';
  import { now } from '../state/now.ts';
  import { ownRider } from '../state/rider.ts';
  import { store } from '../state/store.svelte.ts';
  import Share from './Share.svelte';

  interface Props {
    entry: GameEntry;
    game: Game;
    result: Result;
    /** Left out where it is no longer kept. */
    log?: readonly Entry[];
    path: string;
    onrename: (name: string) => void;
    onclose: () => void;
  }
  let { entry, game, result, log, path, onrename, onclose }: Props = $props();

  const { deal, origin } = $derived(result);
  const moves = $derived(log && { log: writeLog(game, deal, log) });
  const seed = $derived(stationOf(origin) && game.dealer.seedOf?.(deal));

  onMount(() => store.results.markSent(result, now().at));
</script>

<Share
  {entry}
  {path}
  score={{ ...result, rider: ownRider(), seed, ...moves }}
  {onrename}
  {onclose}
/>
