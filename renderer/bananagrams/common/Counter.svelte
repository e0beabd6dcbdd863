<script lang="ts">
  /** One figure with its caption: the bunch, or the stopwatch. */
  const { figure, caption, role }: { figure: string | number; caption: string; role?: 'timer' } = $props();
</script>

<p class="card" {role}><strong>{figure}</strong> <span>{caption}</span></p>

<style>
  p {
    display: grid;
    flex: none;
    place-content: center;
    min-width: 3.4em;
    height: 2.75em;
    padding: 0 0.5em;
    border-radius: 0.7em;
    line-height: 1;
    text-align: center;
    white-space: nowrap;
  }
  strong {
    font-size: 1.3em;
    font-weight: 900;
    line-height: 1;
  }
  span {
    font-size: 0.72em;
  }
</style>
