<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import VideoOff from '@lucide/svelte/icons/video-off';
  import Webcam from '@lucide/svelte/icons/webcam';
  import Wrench from '@lucide/svelte/icons/wrench';
  import { untrack } from 'svelte';
  import type { Scorekeeper } from '../../shared/scrabble/scorekeeper/game.ts';
  import TableMenu from '../frame/TableMenu.svelte';
  import { t } from '../locale/messages.ts';
  import ExportButtons from '../scrabble/results/ExportButtons.svelte';
  import GameResult from '../scrabble/GameResult.svelte';
  import type { TableClient } from '../table/client.svelte.ts';
  import PauseCover from '../table/PauseCover.svelte';
  import Button from '../ui/Button.svelte';
  import { dialogs } from '../ui/dialogs.svelte.ts';
  import Lazy from '../ui/Lazy.svelte';
  import Notice from '../ui/Notice.svelte';
  import { onChange } from '../ui/on-change.svelte.ts';
  import { keepScreenOn } from '../ui/wake-lock.svelte.ts';
  import { announceGame } from './announcements.svelte.ts';
  import BoardWay from './board/BoardWay.svelte';
  import { ChallengeFlow } from './challenge/challenge-flow.svelte.ts';
  import Challenges from './challenge/Challenges.svelte';
  import RulingOverlay from './challenge/RulingOverlay.svelte';
  import FaceToFace from './clock/FaceToFace.svelte';
  import PadWay from './pad/PadWay.svelte';
  import CorrectionsDialog from './sheet/CorrectionsDialog.svelte';
  import EndDialog from './sheet/EndDialog.svelte';
  import { Photos } from './sheet/photos.svelte.ts';
  import { TurnEntry } from './sheet/turn-entry.svelte.ts';
  import { WayChoice } from './sheet/way.svelte.ts';
  import WaySwitch from './sheet/WaySwitch.svelte';

  const props: { client: TableClient<Scorekeeper> } = $props();
  const client = untrack(() => props.client);
  const { game, table } = $derived(client);
  const way = new WayChoice(client);
  const turnEntry = new TurnEntry(client, () => way.sheet === 'board');
  const challenge = new ChallengeFlow(client, () => turnEntry.clear());
  const photos = new Photos(() => client.table.id);
  const { ruling } = challenge;
  let dialog = $state<'end' | 'corrections' | null>(null);
  keepScreenOn();
  announceGame(client, () => ruling.current);

  // The pad cannot show a word that was typed beside the board.
  onChange(
    () => way.sheet,
    () => turnEntry.clear(),
  );

  // What was half typed was begun for a sheet that the photo may change.
  onChange(
    () => photos.shot !== null,
    () => turnEntry.clear(),
  );

  // A new turn that is half typed outlives a reload, unless another device has entered it meanwhile.
  const draft = client.storedFor<Pick<TurnEntry, 'line' | 'text' | 'isBingo' | 'seat'> | null>(null, 'entry');
  const kept = draft.read();
  if (kept?.line === client.game.turns.length) {
    turnEntry.write(kept.text);
    turnEntry.isBingo = kept.isBingo;
    turnEntry.seat = kept.seat;
  }
  $effect(() => {
    const { correction, line, text, isBingo, seat } = turnEntry;
    draft.write(correction ? null : { line, text, isBingo, seat });
  });

  function onkeydown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (key === 'escape') ruling.current = null;
    if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    if (dialogs.open.length > 0 || way.current === 'clock' || photos.shot) return;
    event.preventDefault();
    if (event.repeat) return;
    // What is half typed goes first.
    if (turnEntry.text !== '' && !turnEntry.isUnedited) turnEntry.clear();
    else void turnEntry.undoOrRedo(key === 'y' || event.shiftKey ? 'redo' : 'undo');
  }

  function showChosenPhoto({ currentTarget: picker }: { currentTarget: HTMLInputElement }): void {
    const file = picker.files?.[0];
    if (file) photos.show(file);
    picker.value = '';
  }

  const end = (): void => void (dialog = 'end');
  const playOn = (): void => void client.act({ type: 'reopen' });
</script>

<svelte:window {onkeydown} />

{#snippet bar()}
  <div class="bar">
    <WaySwitch {way} />
    {#if photos.offersWebcam && !game.result && way.current !== 'clock'}
      <span class="webcam">
        <Button
          look="tool"
          icon={photos.webcamSeesBoard ? Webcam : VideoOff}
          pressed={photos.webcam !== 'off'}
          onclick={() => (photos.webcam = 'aiming')}
        >
          {photos.webcamSeesBoard ? t('Webcam') : t('No board')}
        </Button>
      </span>
    {/if}
    <TableMenu {client}>
      {#snippet children(then)}
        {#if game.result}
          <Button icon={RotateCcw} onclick={then(playOn)}>{t('Play on')}</Button>
        {:else}
          <Button icon={Wrench} onclick={then(() => (dialog = 'corrections'))}>{t('Corrections')}</Button>
        {/if}
      {/snippet}
      {#snippet share()}<ExportButtons {client} />{/snippet}
    </TableMenu>
  </div>
{/snippet}

{#snippet cover()}
  {#if table.pause}<PauseCover pause={table.pause} onresume={() => client.resume()} />{/if}
  {#if ruling.current}<RulingOverlay {client} ruling={ruling.current} onclose={() => (ruling.current = null)} />{/if}
{/snippet}

<GameResult {client} canReview={game.turns.length > 0} startsShown={game.source === null}>
  {#snippet children(showResult, showReview)}
    {#if photos.shot}
      {#key photos.shot}
        <Lazy module={import('./photo/PhotoScreen.svelte')}>
          {#snippet children(PhotoScreen)}
            {#if photos.shot}<PhotoScreen {client} {photos} shot={photos.shot} />{/if}
          {/snippet}
        </Lazy>
      {/key}
    {:else if way.current === 'clock'}
      <FaceToFace {client} {challenge} {bar} onend={end} />
    {:else}
      {const Sheet = $derived(way.sheet === 'scores' ? PadWay : BoardWay)}
      <Sheet
        {client}
        {turnEntry}
        {photos}
        {bar}
        {cover}
        onchallenge={(line, words) => challenge.begin(line, words)}
        onend={end}
      >
        {#snippet outcome()}
          {#if game.result}
            <Button look="primary" onclick={showResult}>{t('Result and record')}</Button>
          {:else if game.source && showReview}
            <Button icon={ChartLine} onclick={showReview}>{t('Review the game')}</Button>
          {/if}
        {/snippet}
      </Sheet>
    {/if}
  {/snippet}
</GameResult>
<Notice />

<!-- Where photos come from. These outlast whichever screen is shown. -->
<input type="file" accept="image/*" capture="environment" hidden bind:this={photos.picker} onchange={showChosenPhoto} />
{#if photos.webcam !== 'off' && !game.result}
  {const isBusy = $derived(way.current === 'clock' || turnEntry.text !== '' || turnEntry.correction !== null)}
  <Lazy module={import('./photo/webcam/Webcam.svelte')}>
    {#snippet children(WebcamWatcher)}<WebcamWatcher {client} {photos} {isBusy} />{/snippet}
  </Lazy>
{/if}

{#if dialog === 'end'}
  <EndDialog {client} onclose={() => (dialog = null)} />
{:else if dialog === 'corrections'}
  <CorrectionsDialog {client} onclose={() => (dialog = null)} />
{/if}
<Challenges {client} {challenge} />

<style>
  .bar {
    display: flex;
    justify-content: space-between;
    gap: 0.35rem;
    min-width: 0;
  }
  .webcam {
    margin-left: auto;
  }
  .webcam > :global(button.tool) {
    padding-inline: 0.4rem;
  }
</style>
