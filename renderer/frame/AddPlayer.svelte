<script lang="ts">
  import type { PersonSummary } from '../../shared/protocol/views.ts';
  import { t } from '../locale/messages.ts';
  import Dialog from '../ui/Dialog.svelte';
  import NameForm from './NameForm.svelte';

  interface Props {
    people: readonly PersonSummary[] | undefined;
    onname: (name: string) => void;
    onclose: () => void;
  }

  /** Asks who will share this device. */
  const { people, onname, onclose }: Props = $props();
</script>

<Dialog title={t('Add a player')} {onclose}>
  <p class="soft">{t('You will pass this device between you. A curtain hides each player’s tiles.')}</p>
  <NameForm label={t('Their name')} button={t('Add')} {people} {onname} />
</Dialog>
