<script lang="ts">
  /** On a button, the key that does the same. A touch screen has no use for it, and a narrow one no room. */
  const { key }: { key: string } = $props();
</script>

<kbd aria-hidden="true">{key}</kbd>

<style>
  kbd {
    margin: 0 0.35em;
    padding: 0.05em 0.45em;
    border: 2px solid;
    border-radius: 0.45em;
    font: inherit;
    font-size: 0.6em;
    vertical-align: 0.2em;
  }
  @media (hover: none), (max-width: 599px) {
    kbd {
      display: none;
    }
  }
</style>
