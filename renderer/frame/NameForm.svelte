<script lang="ts">
  import { LIMITS } from '../../shared/protocol/limits.ts';
  import { normalizeName } from '../../shared/protocol/names.ts';
  import type { PersonSummary } from '../../shared/protocol/views.ts';
  import { t } from '../locale/messages.ts';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import { describeRefusal } from '../ui/refusals.ts';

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

  let { label, button, name = $bindable(''), repeating = false, aside = false, people = [], onname }: Props = $props();
  const normalized = $derived(normalizeName(name));
  const matching = $derived(people.filter((person) => person.name.toLowerCase().includes(name.trim().toLowerCase())));
  const MAX_SHOWN = 12;

  /** On a phone the keyboard would cover the names on offer. */
  function focus(input: HTMLInputElement): void {
    queueMicrotask(() => {
      if (!aside && (people.length === 0 || matchMedia('(pointer: fine)').matches)) input.focus();
    });
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (normalized !== undefined) pick(normalized);
  }

  function pick(chosen: string): void {
    onname(chosen);
    if (repeating) name = '';
  }
</script>

{#snippet saved()}
  {#if matching.length > 0}
    <div class="row full-width" role="group" aria-label={t('Saved names')}>
      {#each matching.slice(0, MAX_SHOWN) as person (person.id)}
        <button class="one-row" type="button" onclick={() => pick(person.name)}>
          <Avatar {...person} />
          <span class="clip">{person.name}</span>
        </button>
      {/each}
      {#if matching.length > MAX_SHOWN}<span class="small soft">{t('Type to find the rest.')}</span>{/if}
    </div>
  {/if}
{/snippet}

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
    disabledBecause={normalized === undefined
      ? describeRefusal({ code: 'bad-name', limit: LIMITS.nameLength })
      : undefined}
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
  form:not(.repeating) > div {
    justify-content: center;
  }
  button {
    gap: 0.45rem;
    max-width: min(100%, 14rem);
    min-height: var(--target);
    padding: 0 0.9rem 0 0.3rem;
    border: 1px solid var(--line);
    border-radius: var(--target);
    background: var(--paper-sunk);
    font-weight: 800;
  }
  button:hover {
    border-color: var(--line-strong);
  }
</style>
