<script lang="ts">
  import Lazy from '../ui/Lazy.svelte';
  import type { WayProps } from './sheet/way.svelte.ts';

  interface Props extends Pick<WayProps, 'client' | 'photos'> {
    /** The players are in the middle of something that the webcam must not interrupt. */
    isBusy: boolean;
  }

  /** Where photos come from. These outlast whichever screen is shown. */
  const { client, photos, isBusy }: Props = $props();

  function onchange({ currentTarget: picker }: { currentTarget: HTMLInputElement }): void {
    const file = picker.files?.[0];
    if (file) photos.show(file);
    picker.value = '';
  }
</script>

<input type="file" accept="image/*" capture="environment" hidden bind:this={photos.picker} {onchange} />
{#if photos.webcam !== 'off' && !client.game.result}
  <Lazy module={import('./photo/webcam/Webcam.svelte')}>
    {#snippet children(Webcam)}<Webcam {client} {photos} {isBusy} />{/snippet}
  </Lazy>
{/if}
