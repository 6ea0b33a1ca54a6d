<!-- Says why a round cannot start, and offers the choices that would let it. -->
<script lang="ts">
  import type { Option } from '../../../engine/contract/game.ts';
  import type { Label } from '../../../messages/phrase.ts';
  import { t } from '../../../messages/t.ts';
  import Dialog from '../../../ui/Dialog.svelte';

  interface Props {
    message: Label;
    option?: Option;
    onchoose: (key: string, value: string) => void;
    onclose: () => void;
  }
  let { message, option, onchoose, onclose }: Props = $props();

  const id = $props.id();
</script>

<Dialog title={t('menu.problem')} {onclose}>
  <p>{t(message)}</p>
  {#if option}
    <div>
      {#each option.choices ?? [] as { value, label, note } (value)}
        <button
          class="button primary large"
          aria-label={t(label)}
          aria-describedby={note && `${id}-${value}`}
          onclick={() => onchoose(option.key, value)}
        >
          <span>
            {t(label)}{#if note}<small id="{id}-{value}">{t(note)}</small>{/if}
          </span>
        </button>
      {/each}
    </div>
  {/if}
  {#snippet actions()}
    <button class="button" onclick={onclose}>{t('common.close')}</button>
  {/snippet}
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  div button {
    padding-block: var(--space-2);
  }
  @media (--short) {
    div {
      grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    }
  }
</style>
