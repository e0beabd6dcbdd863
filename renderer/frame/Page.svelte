<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import type { Snippet } from 'svelte';
  import { goHome } from '../link/route.svelte.ts';
  import { t } from '../locale/messages.ts';
  import { autofocus } from '../ui/accessibility.ts';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Banners from './Banners.svelte';
  import Headline from './Headline.svelte';

  interface Props {
    /** For a page that is one step from home. It comes with a Home button, and a screen reader starts at it. */
    title?: string;
    /** After the title, or in its place. */
    heading?: Snippet;
    children: Snippet;
    banners?: Snippet;
  }

  /** The frame of most screens: a heading with its buttons, and then columns of cards. */
  const { title, heading, children, banners }: Props = $props();
</script>

<div class="page">
  <header class="one-row">
    {#if title !== undefined}
      <Button icon={ArrowLeft} label={t('Home')} onclick={() => goHome()} />
      <Headline text={title} tabindex={-1} {@attach autofocus} />
    {/if}
    {@render heading?.()}
  </header>
  <main class="auto-columns">{@render children()}</main>
</div>
<Banners>{@render banners?.()}</Banners>
<Notice />

<style>
  .page {
    max-width: 64rem;
    margin: auto;
    padding: clamp(0.75rem, 3vh, 2rem) clamp(0.6rem, 3vw, 2rem) 1rem;
  }
  header {
    margin-bottom: clamp(0.75rem, 3vh, 1.75rem);
  }
  header :global(h1) {
    flex: 1;
    min-width: 0;
    font-size: clamp(1.35rem, 5vw, 2.25rem);
    line-height: 1.1;
  }
  main {
    align-items: start;
    gap: 0.75rem 1.25rem;
  }
  main :global(section.card) {
    padding: clamp(0.75rem, 3vw, 1.25rem);
  }
</style>
