<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { dialogs } from '../ui/dialogs.svelte.ts';

  function answer(yes: boolean): void {
    const { confirmation } = dialogs;
    dialogs.confirmation = null;
    if (yes) confirmation?.onyes();
  }
</script>

{#if dialogs.confirmation}
  {const { title, text, yes } = $derived(dialogs.confirmation)}
  <Dialog {title} onclose={() => answer(false)}>
    <p>{text}</p>
    {#snippet actions()}
      <Button onclick={() => answer(false)}>Cancel</Button>
      <Button look="primary" onclick={() => answer(true)}>{yes}</Button>
    {/snippet}
  </Dialog>
{/if}
