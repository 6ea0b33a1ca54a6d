<!-- What surrounds a board. Under a ticket, the board moves into the room that the ticket leaves. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { GameEntry } from '../../../engine/contract/entry.ts';
  import { prefersStill } from '../../../ui/motion.ts';
  import type { Named } from '../../round/origins/kind.ts';
  import Banner from './Banner.svelte';
  import TopBar, { type Controls } from './TopBar.svelte';

  interface Props {
    entry: GameEntry;
    record: Named;
    /** Left out for a round that was over before it was shown. */
    controls?: Controls;
    /** Zero while there is no ticket. */
    ticketHeight: number;
    /** Under the top bar, in place of what the round's origin has to say. */
    banner?: Snippet;
    children: Snippet;
  }
  let { entry, record, controls, ticketHeight, banner, children }: Props = $props();

  const GLIDE = { duration: 450, easing: 'cubic-bezier(0.2, 0.8, 0.2, 1)' };
  const ticketed = $derived(ticketHeight > 0);
  let room = $state.raw<HTMLElement>();
  let before: DOMRect | undefined;

  const board = () => room?.querySelector('[data-board]');
  const shorterSide = ({ width, height }: DOMRect) => Math.min(width, height);

  $effect.pre(() => {
    if (ticketed && controls && !prefersStill()) before = board()?.getBoundingClientRect();
  });

  // The board is laid out once in its new place, and glides there from the old one.
  $effect(() => {
    const after = ticketed && board()?.getBoundingClientRect();
    if (!before || !after || !shorterSide(after)) return;
    const x = (before.left + before.right - after.left - after.right) / 2;
    const y = (before.top + before.bottom - after.top - after.bottom) / 2;
    const from = `translate(${x}px, ${y}px) scale(${shorterSide(before) / shorterSide(after)})`;
    board()?.animate({ transform: [from, 'none'] }, GLIDE);
  });
</script>

<main tabindex="-1" data-ticket={ticketed || undefined} style:--ticket="{ticketHeight}px">
  <TopBar {entry} {record} controls={ticketed ? undefined : controls} />
  {#if controls && !ticketed}{#if banner}{@render banner()}{:else}<Banner
        {entry}
        {record}
      />{/if}{/if}
  <div class="room" bind:this={room}>{@render children()}</div>
</main>

<style>
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-block-size: 0;
  }
  /* It scrolls only when enlarged text leaves no other way to reach the controls. */
  .room {
    flex: 1;
    padding: 0 env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);
    overflow: hidden auto;
    overscroll-behavior: none;
  }
  [data-ticket] .room {
    padding-block: 1vh calc(var(--ticket) + 1vh + max(var(--space-2), env(safe-area-inset-bottom)));
    padding-inline: 11%;
    overflow: hidden;
  }
  @media (--landscape) {
    [data-ticket] .room {
      padding-block: 4vh;
      padding-inline: 6% 58%;
    }
    [data-ticket] > :global(header) {
      padding-inline-end: 52%;
    }
  }
</style>
