<script lang="ts">
  import Camera from '@lucide/svelte/icons/camera';
  import ImageOff from '@lucide/svelte/icons/image-off';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import { onMount, untrack } from 'svelte';
  import { succeed } from '../../../shared/base/result.ts';
  import { t } from '../../locale/messages.ts';
  import Button from '../../ui/Button.svelte';
  import { playSound } from '../../ui/sounds.ts';
  import type { WayProps } from '../sheet/way.svelte.ts';
  import Frame from './Frame.svelte';
  import type { Shot } from '../sheet/photos.svelte.ts';
  import ProposalScreen from './ProposalScreen.svelte';
  import { readPhoto, shrinkPhoto, type PhotoResult } from './upload.ts';
  import { describePhotoProblem } from './wording.ts';

  /** One photo: while it is being read, if it is refused, and then what it proposes. */
  const { client, photos, ...props }: Pick<WayProps, 'client' | 'photos'> & { shot: Shot } = $props();
  const shot = untrack(() => props.shot);
  let canvas = $state.raw<HTMLCanvasElement>();
  let reading = $state.raw<PhotoResult | undefined>(shot instanceof File ? undefined : succeed(shot));

  async function read(): Promise<void> {
    if (!(shot instanceof File)) return;
    reading = undefined;
    canvas ??= await shrinkPhoto(shot);
    reading = await readPhoto(client.table.id, canvas ?? shot);
    if (!reading.ok && photos.shot === shot) playSound('refusal');
  }

  onMount(() => void read());
</script>

{#if reading?.ok}
  <ProposalScreen {client} {photos} reply={reading.value} />
{:else}
  {const problem = $derived(reading && describePhotoProblem(reading.refusal))}
  <Frame {client} {photos} title={problem?.why ?? t('Reading the board…')}>
    {#snippet picture()}
      <div class={['overlay centred taken', { refused: problem }]}>
        {#if canvas}
          <div class="overlay" {@attach (holder) => canvas && holder.replaceChildren(canvas)}></div>
        {:else if problem}
          <ImageOff size="4em" strokeWidth={1.5} />
        {/if}
        <div class={['overlay', problem ? 'corners' : 'scan']}></div>
      </div>
    {/snippet}
    <p class={{ soft: !problem }} role="status">
      {problem?.advice ?? t('You will see every tile before it is entered. The photo is not kept.')}
    </p>
    {#snippet action()}
      {#if problem?.mayRetry}
        <Button look="primary" icon={RotateCw} onclick={() => void read()}>{t('Send it again')}</Button>
      {:else if problem}
        <Button look="primary" icon={Camera} onclick={photos.take}>{t('Take another photo')}</Button>
      {/if}
    {/snippet}
  </Frame>
{/if}

<style>
  .taken {
    border-radius: 0;
    overflow: hidden;
  }
  .taken :global(canvas) {
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  .refused :global(canvas) {
    opacity: 0.75;
  }
  .scan {
    background: linear-gradient(#ffd45e00 70%, #ffd45e59 98.5%, var(--marker) 99%);
    transform: translateY(-100%);
    animation: scan 1.5s ease-in-out infinite;
  }
  /* A viewfinder's corners, where the board's should be. */
  .corners {
    inset: 0.8em;
    border: 0.2em solid var(--marker);
    border-radius: 0.5em;
    mask: conic-gradient(at 4em 4em, #0000 75%, #000 0) -2em -2em;
  }
  p {
    padding: 0 0.5rem;
    font-size: 1.15rem;
    text-align: center;
  }
  p:not(.soft) {
    font-weight: 800;
  }
  @keyframes scan {
    to {
      transform: translateY(30%);
    }
  }
</style>
