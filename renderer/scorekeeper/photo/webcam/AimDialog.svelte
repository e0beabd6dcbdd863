<script lang="ts" module>
  /** What came of the last reading. */
  export type Status = 'sees' | { readonly why: string; readonly advice: string };
</script>

<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import VideoOff from '@lucide/svelte/icons/video-off';
  import { t } from '../../../locale/messages.ts';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Select from '../../../ui/form/Select.svelte';
  import type { Feed, FeedProblem } from './feed.svelte.ts';

  interface Props {
    feed: Feed;
    status: Status | undefined;
    onwatch: () => void;
    onstop: () => void;
    /** Shows the last reading, even if it was put away. */
    onshow: (() => void) | undefined;
  }

  const { feed, status, onwatch, onstop, onshow }: Props = $props();

  const PROBLEMS: Record<FeedProblem, Status> = {
    denied: {
      why: t('The camera is not allowed'),
      advice: t('Allow it for Tilehouse in this computer’s privacy settings, or beside the browser’s address.'),
    },
    missing: { why: t('No camera was found'), advice: t('Plug one in, or use Photo on a phone.') },
    failed: { why: t('The camera would not start'), advice: t('Close any other program that is using it.') },
  };
  const shown = $derived(feed.problem ? PROBLEMS[feed.problem] : status);
</script>

<Dialog title={t('Aim the webcam')} wide onclose={feed.problem ? onstop : onwatch}>
  <div class="view centred">
    {#if feed.problem}
      <VideoOff size={64} strokeWidth={1.5} />
    {:else}
      <video autoplay muted aria-label={t('What the webcam sees')} srcobject={feed.stream}></video>
      <div class={['guide', { found: shown === 'sees' }]}></div>
    {/if}
  </div>
  <p role="status">
    {#if shown === 'sees'}
      <strong class="good"><CircleCheck size={20} />{t('The board is in view')}</strong>
      {t('Each play is proposed when the hands are gone.')}
    {:else if shown}
      <strong class="bad"><CircleAlert size={20} />{shown.why}</strong>
      {shown.advice}
    {:else}
      <strong>{t('Looking for the board…')}</strong>
      {t('Get all of it inside the square, from as high as you can.')}
    {/if}
  </p>
  {#if feed.cameras.length > 1}
    <Select
      label={t('Camera')}
      value={feed.cameraId}
      choices={feed.cameras.map(({ deviceId, label }) => [deviceId, label] as const)}
      onchange={(id) => void feed.open(id)}
    />
  {/if}
  {#snippet actions()}
    {#if feed.problem}
      <Button look="primary" onclick={() => void feed.open()}>{t('Try again')}</Button>
    {:else}
      <Button onclick={onstop}>{t('Turn it off')}</Button>
      {#if onshow}<Button onclick={onshow}>{t('Show what it reads')}</Button>{/if}
      <Button look="primary" onclick={onwatch}>{t('Watch the board')}</Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .view {
    position: relative;
    height: clamp(8rem, 100dvh - 20rem, 24rem);
    border-radius: var(--radius);
    background: var(--felt);
    color: var(--on-felt);
    overflow: hidden;
  }
  video {
    position: absolute;
    height: 100%;
  }
  .guide {
    position: absolute;
    height: 100%;
    aspect-ratio: 1;
    border: 3px dashed var(--marker);
    border-radius: 10px;
    box-shadow: 0 0 0 50rem #0007;
  }
  .found {
    border: 3px solid #86dcab;
  }
  p {
    text-align: center;
  }
  strong {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.35rem;
    font-size: 1.15rem;
  }
  .good {
    color: var(--good);
  }
  .bad {
    color: var(--bad);
  }
</style>
