<script lang="ts">
  import { MAX_JUDGED_LENGTH } from '../../../shared/words/verdict.ts';

  let { label, line = $bindable(), focused = true }: { label: string; line: string; focused?: boolean } = $props();
</script>

<!-- A keyboard that corrects or underlines the words would give a verdict of its own. -->
<input
  type="text"
  aria-label={label}
  placeholder={label}
  maxlength={MAX_JUDGED_LENGTH}
  autocomplete="off"
  autocapitalize="characters"
  autocorrect="off"
  spellcheck="false"
  enterkeyhint="go"
  bind:value={line}
  {@attach (input) => queueMicrotask(() => focused && input.focus())}
/>

<style>
  input {
    flex: 1;
    width: 100%;
    color: var(--ink);
    font-size: 1.3em;
    font-weight: 800;
    letter-spacing: 0.04em;
    text-transform: uppercase;
  }
  input::placeholder {
    font-weight: 600;
    letter-spacing: 0;
    text-transform: none;
  }
</style>
