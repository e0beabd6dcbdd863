<script lang="ts">
  import { LIMITS } from '../../shared/protocol/limits.ts';
  import { normalizeName } from '../../shared/protocol/names.ts';
  import type { PersonSummary } from '../../shared/protocol/views.ts';
  import Button from '../ui/Button.svelte';
  import { describeRefusal } from '../ui/refusals.ts';
  import SavedNames from './SavedNames.svelte';

  interface Props {
    label: string;
    button: string;
    name?: string;
    /** On one line, and emptied after each name, for the next. */
    repeating?: boolean;
    /** Not what the screen is for, so it does not take the focus. */
    aside?: boolean;
    /** Offered, to save the typing. */
    people?: readonly PersonSummary[];
    onname: (name: string) => void;
  }

  let { label, button, name = '', repeating = false, aside = false, people = [], onname }: Props = $props();
  const tidy = $derived(normalizeName(name));

  /** On a phone the keyboard would cover the names on offer. */
  function focus(input: HTMLInputElement): void {
    queueMicrotask(() => {
      if (!aside && (people.length === 0 || matchMedia('(pointer: fine)').matches)) input.focus();
    });
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (tidy !== undefined) give(tidy);
  }

  function give(chosen: string): void {
    onname(chosen);
    if (repeating) name = '';
  }
</script>

{#snippet saved()}<SavedNames {people} typed={name} onpick={give} />{/snippet}

<form class={['stack', { repeating }]} onsubmit={submit}>
  {#if !repeating}{@render saved()}{/if}
  <input
    type="text"
    aria-label={label}
    placeholder={label}
    autocomplete="off"
    autocapitalize="words"
    bind:value={name}
    {@attach focus}
  />
  <Button
    submit
    look="primary"
    disabledBecause={tidy === undefined ? describeRefusal({ code: 'bad-name', limit: LIMITS.nameLength }) : undefined}
  >
    {button}
  </Button>
  {#if repeating}{@render saved()}{/if}
</form>

<style>
  .repeating {
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.5rem;
  }
</style>
