<script lang="ts">
  import { LANGUAGES, type Language } from '../../shared/words/alphabet.ts';
  import { languageName } from '../../shared/words/language-name.ts';
  import Choice from '../ui/form/Choice.svelte';

  /** The language of a set of tiles. */
  const props: { label: string; value: Language; onchange: (language: Language) => void } = $props();
</script>

<Choice {...props} choices={LANGUAGES.map((language) => [language, languageName(language)])} />
