<script lang="ts">
  import type { Snippet } from 'svelte';
  import Notice from '../ui/Notice.svelte';
  import Logo from './Logo.svelte';

  /** A screen with one thing to say or to ask. */
  const { title, children }: { title: string; children?: Snippet } = $props();
</script>

<main class={{ waiting: !children }}>
  <div class="logo"><Logo /></div>
  <div class="card stack">
    <h1>{title}</h1>
    {@render children?.()}
  </div>
</main>
<Notice />

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 25rem);
    place-content: center;
    gap: 1.25rem;
    min-height: 90dvh;
    padding: 1rem;
    text-align: center;
  }
  /* Most waits are over before this shows. */
  .waiting {
    animation: reveal 0s 0.3s backwards;
  }
  .logo {
    font-size: 2.5rem;
  }
  .card {
    padding: 1.5rem;
  }
  h1 {
    font-size: 1.4rem;
    text-wrap: balance;
  }
  @media (max-height: 449px) {
    main {
      grid-template-columns: minmax(0, 32rem);
    }
    .logo {
      display: none;
    }
    .card {
      padding: 1rem;
    }
  }
</style>
