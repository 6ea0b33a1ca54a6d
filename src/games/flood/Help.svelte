<!-- The rules. A station's twists come first, since they are what is new. -->
<script lang="ts">
  import type { MessageKey } from '../../messages/phrase.ts';
  import { t } from '../../messages/t.ts';
  import Rule from '../../ui/Rule.svelte';
  import Tray from './art/Tray.svelte';
  import { playOut, type Board, type Twists } from './board.ts';
  import type { Deal } from './rules.ts';
  import { twistsOf, type TwistId } from './station/twists.ts';

  let { deal }: { deal?: Deal } = $props();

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
      title: 'pages.flood.help.water.title',
      text: 'pages.flood.help.water',
      board: '31.201.45123.20.',
      moves: [1],
      twist: 'water',
    },
    {
      title: 'pages.flood.help.springs.title',
      text: 'pages.flood.help.springs',
      board: '3102015442015213',
      springs: [0, 15],
      moves: [1],
      twist: 'springs',
    },
    {
      title: 'pages.flood.help.tunnels.title',
      text: 'pages.flood.help.tunnels',
      board: '3102015442035211',
      tunnels: [[5, 15]],
      moves: [1],
      twist: 'tunnels',
    },
    {
      title: 'pages.flood.help.passengers.title',
      text: 'pages.flood.help.passengers',
      board: '3102015442035210',
      passengers: [5, 11],
      moves: [1],
      twist: 'passengers',
    },
    {
      title: 'pages.flood.help.start.title',
      text: 'pages.flood.help.start',
      board: PLAIN,
      moves: [],
    },
    {
      title: 'pages.flood.help.pick.title',
      text: 'pages.flood.help.pick',
      board: PLAIN,
      moves: [1],
    },
    {
      title: 'pages.flood.help.par.title',
      text: 'pages.flood.help.par',
      board: PLAIN,
      moves: [1, 0, 5],
    },
    {
      title: 'pages.flood.help.stuck.title',
      text: 'pages.flood.help.stuck',
      board: PLAIN,
      moves: [1],
      advised: 0,
    },
  ];

  const inPlay = $derived(deal ? twistsOf(deal).map(({ id }) => id) : []);
  const shown = $derived(EXAMPLES.filter(({ twist }) => !twist || inPlay.includes(twist)));
</script>

{#each shown as example (example.title)}
  {const board = $derived(playOut(example.board, example.moves, example).at(-1)!)}
  <Rule title={t(example.title)}>
    {#snippet picture()}<Tray {board} deal={example} advised={example.advised} />{/snippet}
    {t(example.text)}
  </Rule>
{/each}
