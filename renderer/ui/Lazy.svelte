<script lang="ts" generics="Part">
  import type { Snippet } from 'svelte';
  import { t } from '../locale/messages.ts';
  import Button from './Button.svelte';

  interface Props {
    /** One that is already loaded is shown at once. */
    module: Promise<{ default: Part }> | { default: Part };
    children: Snippet<[part: Part]>;
  }

  /** A part of a screen that is fetched when it is first wanted, to keep a phone's first load small. */
  const { module, children }: Props = $props();
</script>

{#await module then fetched}
  {@render children(fetched.default)}
{:catch}
  <p>{t('The host cannot be reached just now.')}</p>
  <Button onclick={() => location.reload()}>{t('Try again')}</Button>
{/await}
