<script lang="ts">
  import { useHost } from '../link/host-client.svelte.ts';
  import { currentRoute } from '../link/route.svelte.ts';
  import { t } from '../locale/messages.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { dialogs } from '../ui/dialogs.svelte.ts';

  const host = useHost();
  const place = $derived(JSON.stringify([currentRoute(), host.view?.table?.id, host.view?.table?.status]));
  let lastPlace: string | undefined;

  $effect.pre(() => {
    const { confirmation } = dialogs;
    // The place is looked at first, since `asLongAs` may read a table that has gone with it.
    if (place !== lastPlace || confirmation?.asLongAs?.() === false) dialogs.confirmation = null;
    lastPlace = place;
  });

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
      <Button onclick={() => answer(false)}>{t('Cancel')}</Button>
      <Button look="primary" onclick={() => answer(true)}>{yes}</Button>
    {/snippet}
  </Dialog>
{/if}
