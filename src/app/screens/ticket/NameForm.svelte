<!-- A name is kept as it is typed. Save score only insists on one, and opens the leaderboard. -->
<script lang="ts">
  import { nameProblem } from '../../../engine/names.ts';
  import type { Label } from '../../../messages/phrase.ts';
  import { t } from '../../../messages/t.ts';
  import type { Result } from '../../../storage/records.ts';
  import NameField from '../../parts/NameField.svelte';
  import { router } from '../../shell/router.svelte.ts';

  interface Props {
    result: Result;
    name: string;
    onrename: (name: string) => void;
  }
  let { result, name, onrename }: Props = $props();

  let typed = $state('');
  let error = $state.raw<Label | null>(null);
  let kept: string | undefined;

  // The name can also be changed in the Share dialog.
  $effect.pre(() => {
    if (name !== kept) typed = kept = name;
  });

  function oninput(text: string) {
    typed = text;
    error = text.trim() ? nameProblem(text.trim()) : null;
    if (!error) onrename((kept = text.trim()));
  }

  function onsubmit(event: Event) {
    event.preventDefault();
    error = nameProblem(typed.trim());
    if (!error) router.go(`${result.game}/scores`, { variant: result.variant, result: result.id });
  }
</script>

<form {onsubmit}>
  <NameField label={t('ticket.name')} value={typed} error={error && t(error)} {oninput} />
  <button class="button">{t('ticket.saveScore')}</button>
</form>

<style>
  form {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-2);
  }
  /* The label goes beside the field, to leave the board more room. */
  form > :global(div) {
    display: grid;
    flex: 99 1 9rem;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    column-gap: var(--space-2);
  }
  form :global(label) {
    padding: 0;
  }
  form :global([role='alert']) {
    grid-column: 1 / -1;
  }
  form :global(input),
  button {
    min-block-size: var(--tap);
  }
  button {
    flex: auto;
    padding-inline: var(--space-3);
  }
</style>
