<script lang="ts">
  import Canvas from './Canvas.svelte';
  import Ground from './Ground.svelte';
  import Table from './Table.svelte';
  import { posed, stillScene } from './view/scene.ts';
  import painter from './view/paint-worker.ts?worker&url';

  const scene = stillScene({
    foods: [
      { kind: 'burger', x: 54, y: 160, eaten: false },
      { kind: 'cupcake', x: 156, y: 166, eaten: false },
    ],
    bugs: [posed('ant', 36, 50, -0.2), posed('ladybug', 104, 84, 0.4), posed('bee', 172, 44, 0.1)],
  });
</script>

<Table>
  <Ground />
  <Canvas {painter} units={210} {scene} />
</Table>
