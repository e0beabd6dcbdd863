<script lang="ts">
  /** Over its parent, in the seconds before Split. */
  const { msLeft }: { msLeft: number } = $props();
  const seconds = $derived(Math.max(Math.ceil(msLeft / 1000), 1));
</script>

<div class="overlay felt-message" role="timer" aria-label="Until Split">
  <p>Get ready to Split</p>
  {#key seconds}<strong>{seconds}</strong>{/key}
</div>

<style>
  div {
    font-size: 1.3em;
  }
  strong {
    color: var(--marker);
    font-size: 5em;
    font-weight: 900;
    animation: land 0.4s var(--settle);
  }
  @keyframes land {
    from {
      opacity: 0;
      scale: 1.8;
    }
  }
</style>
