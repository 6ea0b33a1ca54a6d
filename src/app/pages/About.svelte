<script lang="ts">
  import { version } from '../../../package.json';
  import { t } from '../../messages/t.ts';
  import Icon from '../../ui/Icon.svelte';
  import { info } from '../../ui/icons.ts';
  import { catalogue } from '../catalogue.ts';
  import Page from '../parts/Page.svelte';

  let { from }: { from: string } = $props();
</script>

<Page title="About" subtitle="Fivestop, version {version}" icon={info} menu={from}>
  <p>
    Five small games for the ride to work. Nothing leaves this device: there are no ads, accounts or
    tracking, and after one visit no network is needed.
  </p>
  {#each catalogue as game (game.id)}
    <section class="card" style="--accent: {game.colour}">
      <h2><Icon path={game.icon} />{t(game.name)}</h2>
      <p>{t(game.origin)}</p>
    </section>
  {/each}
  <p class="muted">Headings are set in Kanit by Cadson Demak, under the SIL Open Font License.</p>
</Page>

<style>
  h2 {
    display: flex;
    align-items: center;
    gap: 8px;
    margin-bottom: 4px;
    color: var(--accent-ink);
  }
  section p {
    font-size: 0.9375rem;
  }
</style>
