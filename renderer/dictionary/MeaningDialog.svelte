<script lang="ts">
  import { useHost } from '../link/host-client.svelte.ts';
  import { currentRoute } from '../link/route.svelte.ts';
  import { t } from '../locale/messages.ts';
  import { hideMeaning, meaningRequest } from '../table/look-up.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import { onChange } from '../ui/on-change.svelte.ts';
  import Locked from './Locked.svelte';

  const host = useHost();
  const request = $derived(meaningRequest());
  // The lessons are in English, whatever list the house usually plays with.
  const { screen } = $derived(currentRoute());
  const usualList = $derived(screen.name === 'section' && screen.section === 'learn' ? 'english' : undefined);
  onChange(currentRoute, hideMeaning);
</script>

<!-- A new dialog for each request, since the button that led to a stem is gone, and focus must land somewhere. -->
{#key request}
  {#if request}
    <Dialog title={request.words.length > 1 ? t('Meanings') : t('Meaning')} onclose={hideMeaning}>
      {#if host.view?.house.mayLookUp}
        <Lazy module={import('./Entries.svelte')}>
          {#snippet children(Entries)}<Entries {...request} list={request.list ?? usualList} />{/snippet}
        </Lazy>
      {:else}
        <Locked />
      {/if}
    </Dialog>
  {/if}
{/key}
