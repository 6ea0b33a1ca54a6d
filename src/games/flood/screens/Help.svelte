<!-- The rules. The twists or the duel in play come first, since they are what is new. -->
<script lang="ts">
  import type { MessageKey } from '../../../messages/phrase.ts';
  import { t } from '../../../messages/t.ts';
  import Rule from '../../../ui/Rule.svelte';
  import Tray from '../board/art/Tray.svelte';
  import { playOut, type Board, type Twists } from '../model/board.ts';
  import { isDuel, type AnyDeal } from '../model/either.ts';
  import { twistsOf, type TwistId } from '../model/twists.ts';
  import DuelHelp from './DuelHelp.svelte';

  let { deal }: { deal?: AnyDeal } = $props();

  interface Example extends Twists {
    title: MessageKey;
    text: MessageKey;
    board: Board;
    /** Played before the picture is taken. */
    moves: number[];
    advised?: number;
    /** Left out for a rule of every board. */
    twist?: TwistId;
  }

  const PLAIN = '3312031145124205';
  const EXAMPLES: Example[] = [
    {
      title: 'flood.help.water.title',
      text: 'flood.help.water',
      board: '31.201.45123.20.',
      moves: [1],
      twist: 'water',
    },
    {
      title: 'flood.help.springs.title',
      text: 'flood.help.springs',
      board: '3102015442015213',
      springs: [0, 15],
      moves: [1],
      twist: 'springs',
    },
    {
      title: 'flood.help.tunnels.title',
      text: 'flood.help.tunnels',
      board: '3102015442035211',
      tunnels: [[5, 15]],
      moves: [1],
      twist: 'tunnels',
    },
    {
      title: 'flood.help.passengers.title',
      text: 'flood.help.passengers',
      board: '3102015442035210',
      passengers: [5, 11],
      moves: [1],
      twist: 'passengers',
    },
    {
      title: 'flood.help.start.title',
      text: 'flood.help.start',
      board: PLAIN,
      moves: [],
    },
    {
      title: 'flood.help.pick.title',
      text: 'flood.help.pick',
      board: PLAIN,
      moves: [1],
    },
    {
      title: 'flood.help.par.title',
      text: 'flood.help.par',
      board: PLAIN,
      moves: [1, 0, 5],
    },
    {
      title: 'flood.help.stuck.title',
      text: 'flood.help.stuck',
      board: PLAIN,
      moves: [1],
      advised: 0,
    },
  ];

  const inPlay = $derived(deal && !isDuel(deal) ? twistsOf(deal).map(({ id }) => id) : []);
  const shown = $derived(EXAMPLES.filter(({ twist }) => !twist || inPlay.includes(twist)));
</script>

{#if deal && isDuel(deal)}<DuelHelp />{/if}
{#each shown as example (example.title)}
  {const board = $derived(playOut(example.board, example.moves, example).at(-1)!)}
  <Rule title={t(example.title)}>
    {#snippet picture()}<Tray {board} deal={example} advised={example.advised} />{/snippet}
    {t(example.text)}
  </Rule>
{/each}
{#if !deal || !isDuel(deal)}<DuelHelp />{/if}
