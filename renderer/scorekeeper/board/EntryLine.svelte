<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import CaseUpper from '@lucide/svelte/icons/case-upper';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import CornerDownLeft from '@lucide/svelte/icons/corner-down-left';
  import Flag from '@lucide/svelte/icons/flag';
  import Gavel from '@lucide/svelte/icons/gavel';
  import Hash from '@lucide/svelte/icons/hash';
  import ListPlus from '@lucide/svelte/icons/list-plus';
  import SkipBack from '@lucide/svelte/icons/skip-back';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import Trash from '@lucide/svelte/icons/trash';
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import { itemAt } from '../../../shared/base/lists.ts';
  import type { Scorekeeper } from '../../../shared/scrabble/scorekeeper/game.ts';
  import type { TableClient } from '../../table/client.svelte.ts';
  import { retainFocus } from '../../ui/accessibility.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import { stored } from '../../ui/browser.ts';
  import Button from '../../ui/Button.svelte';
  import type { TurnEntry } from '../sheet/turn-entry.svelte.ts';
  import EntryPreview from './EntryPreview.svelte';

  interface Props {
    client: TableClient<Scorekeeper>;
    turnEntry: TurnEntry;
    /** With no line, the last play. */
    onchallenge: (line?: number, words?: readonly string[]) => void;
    onend: () => void;
    /** Set at a table with clocks. */
    onclock: (() => void) | undefined;
  }

  const { client, turnEntry, onchallenge, onend, onclock }: Props = $props();
  const { game, table, nameOf } = $derived(client);
  const { correction, reading } = $derived(turnEntry);
  let input: HTMLInputElement | undefined = $state();
  const helpId = $props.id();
  const number = $derived((correction?.line ?? game.turns.length) + 1);
  const isOver = $derived(game.result !== null && !correction);

  /** Without one, focusing the line would bring up a keyboard over the board. */
  const hasKeyboard = matchMedia('(hover: hover)').matches;

  /** For a table that enters bare scores on a phone. */
  const storedPad = stored<boolean>('device', 'number-pad');
  let wantsPad = $state(storedPad.read() ?? false);

  async function switchKeys(): Promise<void> {
    wantsPad = !wantsPad;
    storedPad.write(wantsPad);
    // A phone reads the input mode only when the line takes the focus.
    input?.blur();
    await tick();
    focus();
  }

  export function focus(): void {
    input?.focus({ preventScroll: true });
  }

  /** Wraps a button's action, so that the focus returns to the line afterwards. */
  const thenFocus = (act: () => void) => (): void => {
    act();
    if (hasKeyboard) focus();
  };

  function choose(place: number): void {
    turnEntry.choice = place;
    if (hasKeyboard) focus();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (reading.kind === 'challenge') onchallenge(correction?.line, reading.words);
    else if (turnEntry.text !== '' || turnEntry.warned) turnEntry.enter();
    else if (game.seemsOver && !correction) onend();
  }

  /** Tab passes the clock, but straight after Escape it leaves the line, so that the keyboard is never trapped there. */
  let mayLeave = false;

  function onkeydown(event: KeyboardEvent): void {
    const acts: Partial<Record<string, () => void>> = {
      ArrowUp: () => turnEntry.step(-1),
      ArrowDown: () => turnEntry.step(1),
      Escape: () => turnEntry.clear(),
      Tab: event.shiftKey || mayLeave ? undefined : onclock,
    };
    mayLeave = event.key === 'Escape';
    if (event.key === ' ' && event.repeat) return event.preventDefault();
    const act = acts[event.key];
    if (!act) return;
    event.preventDefault();
    if (!event.repeat || act !== onclock) act();
  }

  // Read from the text and not the key, since a phone's keyboard does not say which key it was.
  function oninput({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    const act = new Map([
      ['-', () => turnEntry.enter({ kind: 'pass' })],
      ['=', () => turnEntry.enter({ kind: 'exchange' })],
      ['!', () => onchallenge(correction?.line)],
      [' ', () => onclock?.()],
    ]).get(field.value);
    turnEntry.write(act ? (field.value = '') : field.value);
    act?.();
  }

  $effect(() => {
    if (!correction) return;
    // On a phone the sheet, where a turn is chosen, lies a screen below the line.
    scrollTo(0, 0);
    if (!hasKeyboard) return;
    focus();
    input?.select();
  });
</script>

<section class="card stack" aria-label="Entry">
  <form onsubmit={submit}>
    <button
      type="button"
      class="player"
      aria-label="For {nameOf(turnEntry.player)}. Change"
      onclick={thenFocus(() => (turnEntry.seat = (turnEntry.player + 1) % table.seats.length))}
    >
      <Avatar {...itemAt(table.seats, turnEntry.player)} />
    </button>
    <input
      type="text"
      aria-label="Turn {number}, {nameOf(turnEntry.player)}"
      placeholder={isOver ? 'The game is over' : `${nameOf(turnEntry.player)}: score${wantsPad ? '' : ' or word'}`}
      aria-describedby={onclock && helpId}
      maxlength="60"
      autocomplete="off"
      autocapitalize="characters"
      autocorrect="off"
      spellcheck="false"
      enterkeyhint="done"
      inputmode={wantsPad ? 'numeric' : 'text'}
      value={turnEntry.text}
      {oninput}
      {onkeydown}
      onblur={() => (mayLeave = false)}
      {@attach hasKeyboard && retainFocus}
      bind:this={input}
    />
    {#if !hasKeyboard}
      <Button
        look="quiet"
        icon={wantsPad ? CaseUpper : Hash}
        label={wantsPad ? 'Letter keys' : 'Number pad'}
        onclick={() => void switchKeys()}
      />
    {/if}
    <Button submit look="primary" icon={CornerDownLeft} label={turnEntry.warned ? 'Enter it anyway' : 'Enter'} />
  </form>
  <p id={helpId} hidden>Tab passes the clock. To leave the line, press Escape and then Tab.</p>

  <EntryPreview {client} {turnEntry} onchoose={choose} />

  <div class="tools">
    {#if correction}
      <Button look="tool" icon={ListPlus} onclick={thenFocus(() => turnEntry.correct('insert', correction.line))}>
        Insert before
      </Button>
      <Button look="tool" icon={Trash} onclick={thenFocus(() => turnEntry.remove(correction.line))}>Remove</Button>
      <Button look="tool" icon={Gavel} shortcut="!" onclick={() => onchallenge(correction.line)}>Challenge</Button>
      <Button look="tool" icon={X} shortcut="Escape" onclick={thenFocus(() => turnEntry.clear())}>Done</Button>
    {:else if isOver}
      {const disabledBecause = $derived(game.turns.length === 0 ? 'No turn was played.' : undefined)}
      <Button look="tool" icon={SkipBack} {disabledBecause} onclick={() => turnEntry.correct('edit', 0)}>
        First turn
      </Button>
      <Button
        look="tool"
        icon={ChevronLeft}
        shortcut="ArrowUp"
        {disabledBecause}
        onclick={() => turnEntry.correct('edit', game.turns.length - 1)}
      >
        Last turn
      </Button>
      <Button look="tool" icon={Gavel} shortcut="!" onclick={() => onchallenge()}>Challenge</Button>
      <Button look="tool" icon={Flag} onclick={onend}>Leftovers</Button>
    {:else}
      <Button look="tool" icon={SkipForward} shortcut="-" onclick={thenFocus(() => turnEntry.enter({ kind: 'pass' }))}>
        Pass
      </Button>
      <Button
        look="tool"
        icon={ArrowLeftRight}
        shortcut="="
        onclick={thenFocus(() => turnEntry.enter({ kind: 'exchange' }))}
      >
        Exchange
      </Button>
      <Button look="tool" icon={Gavel} shortcut="!" onclick={() => onchallenge()}>Challenge</Button>
      <Button look="tool" icon={Flag} onclick={onend}>End game</Button>
    {/if}
  </div>
</section>

<style>
  section {
    gap: 0.4rem;
    padding: 0.6rem;
  }
  form {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }
  .player {
    display: grid;
    flex: none;
    place-items: center;
    min-width: var(--target);
    min-height: var(--target);
    font-size: 1.25rem;
  }
  input {
    flex: 1;
    min-height: 3rem;
    font-size: 1.5rem;
    font-weight: 800;
    text-transform: uppercase;
  }
  input::placeholder {
    font-size: 1rem;
    font-weight: 600;
    text-transform: none;
  }
  .tools {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.3rem;
  }
</style>
