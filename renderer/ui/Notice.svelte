<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import { currentNotice } from './notice.svelte.ts';

  /** `within` its parent, which is where a player is looking during a game; otherwise at the top of the window. */
  const { within = false }: { within?: boolean } = $props();
  const notice = $derived(currentNotice());
</script>

<div class={['place', { within }]} role="alert">
  {#key notice}
    {#if notice}
      <p class={notice.tone}>
        {#if notice.tone === 'refusal'}<CircleAlert size={20} />{/if}
        {notice.text}
      </p>
    {/if}
  {/key}
</div>

<style>
  .place {
    position: fixed;
    inset: 1rem 0.75rem auto;
    z-index: 20;
    display: flex;
    justify-content: center;
    pointer-events: none;
  }
  .within {
    position: absolute;
    inset: auto 0.75rem 0.75rem;
  }
  p {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    max-width: 30rem;
    padding: 0.6rem 1rem;
    border-radius: var(--radius);
    background: #fffaf0;
    box-shadow: 0 4px 18px #0008;
    color: #33231a;
    font-weight: 700;
    animation: rise 0.2s var(--settle);
  }
  .refusal {
    background: #8f1a26;
    color: #fff;
  }
  @keyframes rise {
    from {
      transform: translateY(0.5rem);
    }
  }
</style>
