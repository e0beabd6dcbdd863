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
  import { itemAt } from '../../shared/base/lists.ts';
  import type { Scorekeeper } from '../../shared/scrabble/scorekeeper/game.ts';
  import { wordsOf } from '../scrabble/common/wording.ts';
  import type { TableClient } from '../table/client.svelte.ts';
  import { retainFocus } from '../ui/accessibility.ts';
  import Avatar from '../ui/Avatar.svelte';
  import { stored } from '../ui/browser.ts';
  import Button from '../ui/Button.svelte';
  import ChosenTurn from './ChosenTurn.svelte';
  import EntryPreview from './EntryPreview.svelte';
  import Places from './Places.svelte';
  import type { TurnEntry } from './turn-entry.svelte.ts';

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
  const { correction, reading, candidate } = $derived(turnEntry);
  let input: HTMLInputElement | undefined = $state();
  const helpId = $props.id();
  const number = $derived((correction?.line ?? game.turns.length) + 1);
  const isOver = $derived(game.result !== null && !correction);

  /** Without one, focusing the line would bring up a keyboard over the board. */
  const hasKeyboard = matchMedia('(hover: hover)').matches;

  /** For a table that enters bare scores on a phone. */
  const padChoice = stored<boolean>('device', 'number-pad');
  let wantsPad = $state(padChoice.read() ?? false);

  async function switchKeys(): Promise<void> {
    wantsPad = !wantsPad;
    padChoice.write(wantsPad);
    // A phone reads the input mode only when the line takes the focus.
    input?.blur();
    await tick();
    focus();
  }

  export function focus(): void {
    input?.focus({ preventScroll: true });
  }

  /** After a button, the keys go back to the line. */
  const then = (act: () => void) => (): void => {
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

  function type(event: KeyboardEvent): void {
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
  function write({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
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
      class="whose"
      aria-label="For {nameOf(turnEntry.player)}. Change"
      onclick={then(() => (turnEntry.seat = (turnEntry.player + 1) % table.seats.length))}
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
      oninput={write}
      onkeydown={type}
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

  <div class="stack reading">
    <EntryPreview {client} {turnEntry} />
    {#if turnEntry.warned}
      <!-- The warning has the room. -->
    {:else if reading.kind === 'play' && reading.candidates.length > 1}
      <Places places={reading.candidates} choice={turnEntry.choice} onchoose={choose} />
    {:else if correction?.type === 'edit'}
      <ChosenTurn
        line={correction.line}
        lines={game.turns.length}
        words={candidate ? wordsOf(candidate) : []}
        onturn={(line) => turnEntry.correct('edit', line)}
      />
    {/if}
  </div>

  <div class="tools">
    {#if correction}
      <Button look="tool" icon={ListPlus} onclick={then(() => turnEntry.correct('insert', correction.line))}>
        Insert before
      </Button>
      <Button look="tool" icon={Trash} onclick={then(() => turnEntry.remove(correction.line))}>Remove</Button>
      <Button look="tool" icon={Gavel} shortcut="!" onclick={() => onchallenge(correction.line)}>Challenge</Button>
      <Button look="tool" icon={X} shortcut="Escape" onclick={then(() => turnEntry.clear())}>Done</Button>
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
      <Button look="tool" icon={SkipForward} shortcut="-" onclick={then(() => turnEntry.enter({ kind: 'pass' }))}>
        Pass
      </Button>
      <Button
        look="tool"
        icon={ArrowLeftRight}
        shortcut="="
        onclick={then(() => turnEntry.enter({ kind: 'exchange' }))}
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
  .whose {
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
  /* Room for a row of buttons under the words, so that nothing beneath moves while one types. */
  .reading {
    align-content: space-between;
    gap: 0.2rem;
    min-height: 4.3rem;
  }
  .tools {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.3rem;
  }
</style>
