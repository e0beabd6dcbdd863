<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';

  /** For tiles that have no word list, where the players settle a challenge from their own dictionary. */
  const { onverdict, onclose }: { onverdict: (good: boolean) => void; onclose: () => void } = $props();
</script>

<Dialog title="What does the table say?" {onclose}>
  <p>These tiles have no word list here. Look the words up in your own dictionary, and give the verdict.</p>
  {#snippet actions()}
    <Button onclick={() => onverdict(false)}>Not valid</Button>
    <Button onclick={() => onverdict(true)}>Valid</Button>
  {/snippet}
</Dialog>
