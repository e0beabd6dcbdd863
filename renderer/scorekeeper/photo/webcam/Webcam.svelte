<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { PhotoReply } from '../../../../shared/protocol/photos.ts';
  import { t } from '../../../locale/messages.ts';
  import { dialogs } from '../../../ui/dialogs.svelte.ts';
  import { notify } from '../../../ui/notice.svelte.ts';
  import { onChange } from '../../../ui/on-change.svelte.ts';
  import { playSound } from '../../../ui/sounds.ts';
  import type { WayProps } from '../../sheet/way.svelte.ts';
  import { readPhoto, shrinkPhoto } from '../upload.ts';
  import { describePhotoProblem } from '../wording.ts';
  import AimDialog, { type Status } from './AimDialog.svelte';
  import { Feed } from './feed.svelte.ts';
  import { isSameNews, newsIn, type News } from './news.ts';
  import { LOOK_MS, Stillness, type Thumbnail } from './stillness.ts';

  /** Watches the board for as long as it is mounted, and brings up a proposal when there is something new. */
  const { client, photos, isBusy }: Pick<WayProps, 'client' | 'photos'> & { isBusy: boolean } = $props();
  const RETRY_MS = 3000;
  /** Less than the time for which the host keeps an idle reader. */
  const WARM_UP_MS = 5000;
  const COVERED: Status = { why: t('Something is over the board'), advice: t('It is read when the hands are gone.') };

  const feed = new Feed();
  const stillness = new Stillness();
  let isOn = true;
  let status = $state.raw<Status>();
  /** The last reading, whatever came of it. */
  let latest = $state.raw<PhotoReply>();
  /** A reading that waits for the players to be free. */
  let waiting = $state.raw<PhotoReply>();
  /** It is not offered again, whether it was accepted or put away. */
  let offered: News = new Map();

  const pause = (ms: number): Promise<void> => new Promise((done) => setTimeout(done, ms));

  async function watch(): Promise<void> {
    let warmedAt = -Infinity;
    for (; isOn; await pause(LOOK_MS)) {
      const thumbnail = feed.thumbnail();
      const look = thumbnail && stillness.look(thumbnail);
      // Hands over the board mean that a play is on its way.
      if (look === 'moving' && performance.now() - warmedAt > WARM_UP_MS) {
        warmedAt = performance.now();
        photos.warmUpReader();
      }
      if (thumbnail && look === 'ready') await read(thumbnail);
    }
  }

  async function read(thumbnail: Thumbnail): Promise<void> {
    waiting = undefined;
    const canvas = await shrinkPhoto(feed.video);
    const reading = canvas && (await readPhoto(client.table.id, canvas));
    if (!reading || !isOn) return;
    latest = reading.ok ? reading.value : undefined;
    const isClear = latest !== undefined && newsIn(client.game, latest.squares) !== undefined;
    const problem = reading.ok ? undefined : describePhotoProblem(reading.refusal);
    status = isClear ? 'sees' : (problem ?? COVERED);
    photos.webcamSeesBoard = isClear;
    if (problem?.mayRetry) return pause(RETRY_MS);
    stillness.wasRead(thumbnail, isClear);
    if (isClear) waiting = latest;
  }

  function offer(reply: PhotoReply): void {
    waiting = undefined;
    // The players may have typed it in meanwhile.
    const news = newsIn(client.game, reply.squares);
    if (!news || isSameNews(news, offered)) return;
    offered = news;
    photos.show(news.size > 0 ? reply : null);
    if (news.size > 0) playSound('turn');
  }

  $effect(() => {
    const reply = waiting;
    if (reply && !isBusy && !photos.isBeingEdited && dialogs.open.length === 0) untrack(() => offer(reply));
  });

  // Another device may enter the turn that is being proposed here.
  onChange(
    () => client.game.turn,
    () => photos.shot === latest && (waiting = latest),
  );

  onChange(
    () => feed.problem,
    (problem) => {
      photos.webcamSeesBoard = !problem;
      if (problem && photos.webcam === 'watching') notify(t('The webcam has stopped.'), 'refusal');
    },
  );

  onMount(() => {
    void feed.open();
    void watch();
    return () => {
      isOn = false;
      feed.close();
      photos.webcam = 'off';
      photos.webcamSeesBoard = true;
    };
  });

  function showLatest(): void {
    photos.webcam = 'watching';
    photos.show(latest ?? null);
  }
</script>

{#if photos.webcam === 'aiming'}
  <AimDialog
    {feed}
    {status}
    onwatch={() => (photos.webcam = 'watching')}
    onstop={() => (photos.webcam = 'off')}
    onshow={latest && showLatest}
  />
{/if}
