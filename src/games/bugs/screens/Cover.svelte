<script lang="ts">
  import Canvas from '../board/Canvas.svelte';
  import { posed, stillScene } from '../board/painting/scene.ts';
  import Table from '../board/Table.svelte';

  const scene = stillScene({
    foods: [
      { kind: 'burger', x: 54, y: 160, eaten: false },
      { kind: 'cupcake', x: 156, y: 166, eaten: false },
    ],
    bugs: [posed('ant', 36, 50, -0.2), posed('ladybug', 104, 84, 0.4), posed('bee', 172, 44, 0.1)],
  });
</script>

<Table>
  <Canvas units={210} {scene} />
</Table>
