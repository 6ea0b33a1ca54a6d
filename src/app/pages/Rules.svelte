<script lang="ts">
  import type { Component } from 'svelte';
  import { t } from '../../messages/t.ts';
  import { plainKey } from '../../ui/input/keys.ts';
  import { placeOf } from '../../engine/origin.ts';
  import type { GameEntry } from '../../ui/game-module.ts';
  import Page from '../parts/Page.svelte';
  import { router } from '../router.svelte.ts';
  import { settings } from '../settings.svelte.ts';
  import { store } from '../store.svelte.ts';

  let { entry, Help, paused }: { entry: GameEntry; Help: Component; paused?: boolean } = $props();

  async function resume() {
    const last = (await store.rounds.list()).find(({ game }) => game === entry.id);
    router.go(last ? placeOf(last) : entry.id, { replace: true, intent: {} });
  }

  function onkeydown(event: KeyboardEvent) {
    if (paused && settings.current.shortcuts && plainKey(event) === 'c') void resume();
  }
</script>

<svelte:window {onkeydown} />

<Page title="Rules" subtitle={t(entry.name)} icon={entry.icon} menu={entry.id}>
  <div><Help /></div>
  {#snippet actions()}
    {#if paused}<button class="button primary" onclick={resume}>Continue</button>{/if}
  {/snippet}
</Page>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    gap: 14px;
  }
</style>
