<script lang="ts">
  import type { PersonSummary } from '../../shared/protocol/views.ts';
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

<Dialog title="Add a player" {onclose}>
  <p class="soft">You will pass this device between you. A curtain hides each player’s tiles.</p>
  <NameForm label="Their name" button="Add" {people} {onname} />
</Dialog>
