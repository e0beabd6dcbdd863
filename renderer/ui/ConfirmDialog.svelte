<script lang="ts">
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import { asking } from './dialogs.svelte.ts';

  function answer(yes: boolean): void {
    const { question } = asking;
    asking.question = null;
    if (yes) question?.onyes();
  }
</script>

{#if asking.question}
  {const { title, text, yes } = $derived(asking.question)}
  <Dialog {title} onclose={() => answer(false)}>
    <p>{text}</p>
    {#snippet actions()}
      <Button onclick={() => answer(false)}>Cancel</Button>
      <Button look="primary" onclick={() => answer(true)}>{yes}</Button>
    {/snippet}
  </Dialog>
{/if}
