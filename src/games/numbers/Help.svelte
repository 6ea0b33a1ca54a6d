<script lang="ts">
  import Rule from '../../ui/Rule.svelte';
  import Sample from './Sample.svelte';

  /** Each picture is a corner of a board, four columns wide, with the slots that it points out. */
  const rules = [
    {
      title: 'Pair them all',
      cells: '371589654218',
      marked: [0, 1, 3, 7],
      words:
        'Tap two neighbours that are equal or add up to 10, across or down. Clear every digit to win. A pair scores 2.',
    },
    {
      title: 'See through gaps',
      cells: '400612083085',
      marked: [0, 3],
      words: 'Cleared cells never block a pair. A whole cleared row goes, and scores 10.',
    },
    {
      title: 'Read on',
      cells: '542913678258',
      marked: [3, 4],
      words: 'The end of a row is next to the start of the row below. Diagonals do not pair.',
    },
    {
      title: 'Generate',
      cells: '1020030123',
      marked: [7, 8, 9],
      words:
        'Copies the digits left to the end, for free. The fewest Generates rank first, and two are always enough for a fresh deal.',
    },
    {
      title: 'Stuck?',
      cells: '740812653192',
      marked: [5, 10],
      words:
        'Points buy help: Hint, Undo, Shuffle, Remove fifth (every fifth digit) and Rewind (to where you could still win). All but Undo mark the result as assisted.',
    },
  ];
</script>

{#each rules as { title, cells, marked, words } (title)}
  <Rule {title}>
    {#snippet picture()}<Sample {cells} {marked} columns={4} />{/snippet}
    {words}
  </Rule>
{/each}
