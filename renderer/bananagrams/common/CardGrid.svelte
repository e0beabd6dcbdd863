<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';

  interface Props {
    items: readonly Item[];
    fill: boolean;
    /** With `fill`, in a parent that is not as wide as the screen. */
    columns?: number;
    card: Snippet<[Item]>;
  }

  /** Cards side by side. With `fill` they fill the parent, as on a TV; otherwise as many to a row as fit. */
  const { items, fill, columns, card }: Props = $props();
</script>

<ul
  class={{ fill, 'tall-first': columns === 2 && items.length === 3 }}
  style:--columns={columns ?? (items.length <= 3 ? items.length : Math.ceil(items.length / 2))}
>
  {#each items as item, index (index)}<li class="card">{@render card(item)}</li>{/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17em, 100%), 1fr));
    gap: 0.7em;
  }
  li {
    display: grid;
    grid-template: auto clamp(12em, 42dvh, 30em) / minmax(0, 1fr);
    align-content: start;
    gap: 0.4em;
    padding: 0.6em;
    border-radius: 0.8em;
    color: var(--ink);
  }
  .fill {
    flex: 1;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    min-height: 0;
  }
  /* Three cards in two columns: the first takes a whole one. */
  .fill.tall-first li:first-child {
    grid-row: span 2;
  }
  .fill li {
    grid-template-rows: auto minmax(0, 1fr);
    overflow: hidden;
  }
</style>
