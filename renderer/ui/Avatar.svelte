<script lang="ts">
  const { name, colour }: { name: string; colour: number } = $props();
  const initial = $derived(/[\p{L}\p{N}]/u.exec(name)?.[0].toUpperCase() ?? '');
</script>

<span aria-hidden="true" style:background="var(--seat-{colour})">{initial}</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1.9em;
    height: 1.9em;
    border-radius: 50%;
    color: #fff;
    font-weight: 900;
    line-height: 1;
  }
</style>
