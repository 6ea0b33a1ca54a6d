<script lang="ts">
  import { version } from '../../../../package.json';
  import { t } from '../../../messages/t.ts';
  import { info } from '../../../ui/icons.ts';
  import Page from '../../parts/Page.svelte';
  import Panes from '../../parts/Panes.svelte';
  import Thumbnail from '../../parts/Thumbnail.svelte';
  import { catalogue } from '../../shell/catalogue.ts';

  let { from }: { from: string } = $props();
</script>

<Page title={t('title.about')} subtitle={t('about.version', { version })} icon={info} menu={from}>
  <Panes>
    <p class="card promise">{t('about.text')}</p>
    {#each catalogue as game (game.id)}
      <section class="card">
        <span><Thumbnail {game} /></span>
        <div>
          <h2>{t(game.name)}</h2>
          <p class="muted">{t(game.origin)}</p>
        </div>
      </section>
    {/each}
  </Panes>
  <p class="muted">{t('about.translations')}</p>
  <p class="muted">{t('about.font')}</p>
</Page>

<style>
  .promise {
    background: var(--night);
    color: var(--on-night);
  }
  section {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
  }
  span {
    inline-size: 56px;
  }
  div {
    flex: 1 1 9rem;
  }
  h2 {
    font: var(--font-subheading);
  }
</style>
