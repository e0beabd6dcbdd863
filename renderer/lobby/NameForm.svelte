<script lang="ts">
  import { LIMITS } from '../../shared/protocol/limits.ts';
  import { tidyName } from '../../shared/protocol/names.ts';
  import Button from '../ui/Button.svelte';
  import { wordRefusal } from '../ui/refusal-wording.ts';

  interface Props {
    label: string;
    button: string;
    name?: string;
    /** On one line, and emptied after each name, for the next. */
    repeating?: boolean;
    onname: (name: string) => void;
  }

  let { label, button, name = '', repeating = false, onname }: Props = $props();
  const tidy = $derived(tidyName(name));

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (tidy === undefined) return;
    onname(tidy);
    if (repeating) name = '';
  }
</script>

<form class={['stack', { repeating }]} onsubmit={submit}>
  <input
    type="text"
    aria-label={label}
    placeholder={label}
    autocomplete="off"
    autocapitalize="words"
    bind:value={name}
    {@attach (input) => queueMicrotask(() => input.focus())}
  />
  <Button
    submit
    look="primary"
    disabledBecause={tidy === undefined ? wordRefusal({ code: 'bad-name', limit: LIMITS.nameLength }) : undefined}
  >
    {button}
  </Button>
</form>

<style>
  .repeating {
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.5rem;
  }
</style>
