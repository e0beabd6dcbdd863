<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';

  const { name, colour, computer = null }: { name: string; colour: number; computer?: string | null } = $props();
  const initial = $derived(/[\p{L}\p{N}]/u.exec(name)?.[0].toUpperCase() ?? '');
</script>

<span aria-hidden="true" style:background="var(--seat-{colour})">
  {#if computer === null}{initial}{:else}<Bot size="1.25em" />{/if}
</span>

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
