<script lang="ts">
  import Rule from '../../ui/Rule.svelte';
  import { species } from './levels.ts';
  import { KILLS_PER_STEP, MAX_MULTIPLIER } from './rules.ts';
  import Table from './Table.svelte';
  import type { Food } from './table.ts';
  import { posed, stillScene, type Mark, type Scene } from './view/scene.ts';

  const fresh = (mark: Mark) => ({ mark, age: 0.15 });
  const words = (text: string, x: number, y: number, size = 26) =>
    fresh({ type: 'words', text, x, y, size });

  const burger: Food = { kind: 'burger', x: 48, y: 122, eaten: false };
  const donut: Food = { kind: 'donut', x: 126, y: 126, eaten: false };
  const kinds = ['ant', 'ladybug', 'bee'] as const;
</script>

{#snippet table(parts: Partial<Scene>)}
  <Table units={170} scene={stillScene(parts)} />
{/snippet}

<Rule title="Guard the food">
  {#snippet picture()}
    {@render table({
      foods: [burger, donut],
      threatened: [burger],
      bugs: [posed('ant', 36, 44, -0.15), posed('bee', 132, 38, 0.1)],
    })}
  {/snippet}
  Each bug heads for the nearest food and eats it. Keep any of the five for 60 seconds to win.
</Rule>

<Rule title="Tap to squash">
  {#snippet picture()}
    {@render table({
      bugs: kinds.map((kind, at) => posed(kind, 28 + at * 56, 112 - (at % 2) * 20)),
      marks: kinds.map((kind, at) =>
        words(`+${species[kind].points}`, 28 + at * 56, 80 - (at % 2) * 20),
      ),
    })}
  {/snippet}
  A quick ant is worth {species.ant.points} points, a ladybug {species.ladybug.points} and a bee
  {species.bee.points}. One tap can catch several. At level 2 they are all faster.
</Rule>

<Rule title="Survive the Swarm">
  {#snippet picture()}
    {@render table({
      bugs: [posed('ladybug', 132, 120, 0.3), posed('ant', 30, 40, -0.3)],
      marks: [
        fresh({ type: 'splat', kind: 'bee', x: 52, y: 124, angle: 0 }),
        words('×3', 112, 78, 52),
      ],
    })}
  {/snippet}
  Waves grow until the food is gone. Every {KILLS_PER_STEP} kills in a row raise your multiplier, up to
  ×{MAX_MULTIPLIER}. A miss or a lost food resets it.
</Rule>

<Rule title="Or type">
  {#snippet picture()}
    {@render table({
      bugs: [posed('bee', 42, 62, -0.2, 'f'), posed('ladybug', 110, 118, 0.2, 'j')],
    })}
  {/snippet}
  Press a key and each bug wears a letter. Type it to squash that bug. Any other letter is a miss.
</Rule>
