<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import Camera from '@lucide/svelte/icons/camera';
  import CaseUpper from '@lucide/svelte/icons/case-upper';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import CornerDownLeft from '@lucide/svelte/icons/corner-down-left';
  import Flag from '@lucide/svelte/icons/flag';
  import Gavel from '@lucide/svelte/icons/gavel';
  import Hash from '@lucide/svelte/icons/hash';
  import SkipBack from '@lucide/svelte/icons/skip-back';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import { tick } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { t } from '../../locale/messages.ts';
  import { stored } from '../../ui/browser.ts';
  import Button from '../../ui/Button.svelte';
  import CorrectionTools from '../sheet/CorrectionTools.svelte';
  import EntryField from '../sheet/EntryField.svelte';
  import OtherTurns from '../sheet/OtherTurns.svelte';
  import { hasKeyboard, keepTypingIn } from '../sheet/keyboard.ts';
  import type { WayProps } from '../sheet/way.svelte.ts';
  import { enterLabel } from '../sheet/wording.ts';
  import EntryPreview from './EntryPreview.svelte';

  const {
    client,
    turnEntry,
    photos,
    onchallenge,
    onend,
  }: Pick<WayProps, 'client' | 'turnEntry' | 'photos' | 'onchallenge' | 'onend'> = $props();
  const { game, nameOf } = $derived(client);
  const { correction } = $derived(turnEntry);
  let field: EntryField | undefined = $state();
  const isOver = $derived(game.result !== null && !correction);

  /** For a table that enters bare scores on a phone. */
  const storedPad = stored<boolean>('device', 'number-pad');
  let wantsPad = $state(storedPad.read() ?? false);

  /** A phone's line has room for the name alone, and the help beneath says the rest. */
  const isNarrow = new MediaQuery('(max-width: 499px), (max-height: 500px)');
  const placeholder = $derived.by(() => {
    const name = nameOf(turnEntry.player);
    if (isOver) return isNarrow.current ? '' : t('The game is over');
    return isNarrow.current || wantsPad ? name : t('{name}: score or word', { name });
  });

  async function switchKeys(): Promise<void> {
    wantsPad = !wantsPad;
    storedPad.write(wantsPad);
    // A phone reads the input mode only when the line takes the focus.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    await tick();
    focus();
  }

  export function focus(): void {
    field?.focus();
  }

  // On a phone the sheet, where a turn is chosen, lies a screen below the line.
  $effect(() => {
    if (correction) scrollTo(0, 0);
  });
</script>

<section class="card stack" aria-label={t('Entry')} {@attach keepTypingIn(focus)}>
  <div class="line">
    <EntryField
      bind:this={field}
      {client}
      {turnEntry}
      {onchallenge}
      {onend}
      inputmode={wantsPad ? 'numeric' : 'text'}
      {placeholder}
    />
    {#if !hasKeyboard()}
      <Button
        look="quiet"
        icon={wantsPad ? CaseUpper : Hash}
        label={wantsPad ? t('Letter keys') : t('Number pad')}
        onclick={() => void switchKeys()}
      />
    {/if}
    <Button
      look="primary"
      icon={CornerDownLeft}
      label={enterLabel(turnEntry.change, turnEntry.warnings)}
      onclick={() => field?.submit()}
    />
  </div>

  <EntryPreview {client} {turnEntry} />

  <div class="tools">
    {#if photos.areOffered && !correction && (!isOver || game.gaps.length > 0)}
      <Button look="tool" icon={Camera} onclick={photos.take}>{t('Photo')}</Button>
    {/if}
    {#if correction}
      <CorrectionTools {turnEntry} {onchallenge} />
    {:else if isOver}
      {const disabledBecause = $derived(game.turns.length === 0 ? t('No turn was played.') : undefined)}
      <Button look="tool" icon={SkipBack} {disabledBecause} onclick={() => turnEntry.correct('edit', 0)}>
        {t('First turn')}
      </Button>
      <Button
        look="tool"
        icon={ChevronLeft}
        shortcut="ArrowUp"
        {disabledBecause}
        onclick={() => turnEntry.correct('edit', game.turns.length - 1)}
      >
        {t('Last turn')}
      </Button>
      <Button look="tool" icon={Gavel} shortcut="!" onclick={() => onchallenge()}>{t('Challenge')}</Button>
      <Button look="tool" icon={Flag} onclick={onend}>{t('Leftovers')}</Button>
    {:else}
      <Button look="tool" icon={SkipForward} once onclick={() => void turnEntry.enterTyped('-')}>{t('Pass')}</Button>
      <Button look="tool" icon={ArrowLeftRight} once onclick={() => void turnEntry.enterTyped('=')}>
        {t('Exchange')}
      </Button>
      <Button look="tool" icon={Gavel} shortcut="!" onclick={() => onchallenge()}>{t('Challenge')}</Button>
      <Button look="tool" icon={Flag} onclick={onend}>{t('End game')}</Button>
    {/if}
  </div>
  <OtherTurns {client} {turnEntry} />
</section>

<style>
  section {
    gap: 0.4rem;
    padding: 0.6rem;
  }
  .line {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }
  .tools > :global(button) {
    flex: 1;
    min-width: fit-content;
  }
</style>
