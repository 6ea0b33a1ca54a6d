<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import Rule from '../../../ui/Rule.svelte';
  import { duelRegions } from '../board/art/region-art.ts';
  import Tray from '../board/art/Tray.svelte';
  import { exampleDuel } from './example.ts';

  const RULES = [
    { title: 'flood.duel.help.turns.title', text: 'flood.duel.help.turns', moves: 4 },
    { title: 'flood.duel.help.win.title', text: 'flood.duel.help.win', moves: 30 },
    { title: 'duel.byLink', text: 'flood.duel.help.link', moves: 9 },
  ] as const;
</script>

{#each RULES as { title, text, moves } (title)}
  {const board = $derived(exampleDuel({ side: 6, islands: false, seed: 1 }, moves))}
  <Rule title={t(title)}>
    {#snippet picture()}<Tray {board} regions={duelRegions(board)} />{/snippet}
    {t(text)}
  </Rule>
{/each}
