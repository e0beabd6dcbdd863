<script lang="ts">
  import { PAGE_LANGUAGES, type PageLanguage } from '../../shared/base/page-languages.ts';
  import { language, switchLanguage } from '../locale/language.ts';
  import { t } from '../locale/messages.ts';

  // Not radio buttons, since an arrow key would then reload the page.
  const offered = Object.entries(PAGE_LANGUAGES) as [PageLanguage, string][];
  const id = $props.id();
</script>

<div role="group" aria-labelledby={id}>
  <strong {id}>{t('Language')}</strong>
  {#each offered as [code, name] (code)}
    <button
      type="button"
      class={['option', { chosen: code === language }]}
      lang={code}
      aria-pressed={code === language}
      onclick={() => code !== language && switchLanguage(code)}
    >
      {name}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35em;
  }
  strong {
    width: 100%;
  }
  button {
    flex: 1;
    justify-content: center;
    min-width: auto;
    padding: 0.3em 0.6em;
    font-size: 0.94em;
    font-weight: 700;
  }
</style>
