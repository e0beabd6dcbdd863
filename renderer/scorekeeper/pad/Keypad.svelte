<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import CornerDownLeft from '@lucide/svelte/icons/corner-down-left';
  import Delete from '@lucide/svelte/icons/delete';
  import Gavel from '@lucide/svelte/icons/gavel';
  import Plus from '@lucide/svelte/icons/plus';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import WholeWord from '@lucide/svelte/icons/whole-word';
  import { BONUS } from '../../../shared/scrabble/constants.ts';
  import { t } from '../../locale/messages.ts';
  import Button from '../../ui/Button.svelte';
  import { ignoreSecondPress } from '../../ui/second-press.ts';
  import type { WayProps } from '../sheet/way.svelte.ts';
  import { enterLabel } from '../sheet/wording.ts';

  interface Props extends Pick<WayProps, 'turnEntry' | 'onchallenge'> {
    onword: () => void;
    onenter: () => void;
  }

  const { turnEntry, onchallenge, onword, onenter }: Props = $props();
  const { text, isUnedited, change, warnings, correction } = $derived(turnEntry);
  const MAX_LENGTH = 40;

  function type(digit: string): void {
    // A penalty that is retyped keeps its minus sign.
    const kept = isUnedited ? text.replace(/\d/g, '') : text;
    if (kept.length < MAX_LENGTH) turnEntry.write(kept + digit);
  }

  function enter(): void {
    ignoreSecondPress();
    onenter();
  }
</script>

<div class="keys on-felt" role="group" aria-label={t('Keypad')}>
  <div class="digits">
    {#each '1234567890' as digit (digit)}<button class="key" onclick={() => type(digit)}>{digit}</button>{/each}
    <button class="key bingo" aria-pressed={turnEntry.isBingo} onclick={() => turnEntry.toggleBingo()}>
      {t('Bingo')} <small>+{BONUS}</small>
    </button>
  </div>
  <div class="sums">
    <button class="key" aria-label={t('Delete')} onclick={() => turnEntry.write(text.slice(0, -1))}>
      <Delete size="1em" />
    </button>
    <button class="key" aria-label={t('Plus')} onclick={() => /\d$/.test(text) && turnEntry.write(`${text}+`)}>
      <Plus size="1em" strokeWidth={3} />
    </button>
    <button class="key enter" onclick={enter}>
      <CornerDownLeft size="1.6em" strokeWidth={2.6} />{enterLabel(change, warnings)}
    </button>
  </div>
  <div class="tools">
    <Button look="tool" icon={WholeWord} label={t('Work out a word')} onclick={onword}>{t('Word')}</Button>
    <Button look="tool" icon={SkipForward} once onclick={() => void turnEntry.enterTyped('-')}>{t('Pass')}</Button>
    <Button look="tool" icon={ArrowLeftRight} once onclick={() => void turnEntry.enterTyped('=')}>
      {t('Exchange')}
    </Button>
    {#if !correction}
      <Button look="tool" icon={Gavel} shortcut="!" onclick={() => onchallenge()}>{t('Challenge')}</Button>
    {/if}
  </div>
</div>

<style>
  .keys {
    --gap: clamp(4px, 1.6vmin, 0.6rem);
    display: grid;
    grid-template: 'tools digits sums' minmax(0, 1fr) / minmax(max-content, 1fr) 3fr 1.1fr;
    gap: var(--gap);
  }
  .keys > div {
    display: grid;
    grid-template-rows: repeat(4, minmax(var(--target), 1fr));
    gap: var(--gap);
    min-width: 0;
  }
  .keys > .tools {
    grid-area: tools;
    min-width: 3.9rem;
  }
  .digits {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
  /* The keys are tiles. */
  .key {
    display: flex;
    align-items: center;
    justify-content: center;
    border-radius: 10px;
    background: var(--tile);
    box-shadow:
      inset 0 1px 0 #fffc,
      inset 0 -3px 0 var(--tile-edge);
    color: var(--tile-ink);
    font-size: clamp(1.5rem, 4.2vh, 2.25rem);
    font-weight: 800;
    line-height: 1;
    user-select: none;
    -webkit-user-select: none;
  }
  .key:active {
    translate: 0 2px;
  }
  .bingo {
    grid-column: span 2;
    gap: 0.3em;
    font-size: clamp(1.05rem, 2.7vh, 1.4rem);
  }
  .bingo[aria-pressed='true'] {
    background: var(--tile-fresh);
    box-shadow: inset 0 0 0 3px var(--tile-ink);
  }
  .enter {
    flex-direction: column;
    grid-row: span 2;
    gap: 0.2rem;
    background: var(--accent);
    box-shadow: inset 0 -3px 0 var(--accent-edge);
    color: var(--on-accent);
    font-size: 0.9rem;
    line-height: 1.1;
  }
</style>
