<script lang="ts">
  import type { Snippet } from 'svelte';

  /** An offer to change more of the sheet than was asked for. */
  let { checked = $bindable(), children }: { checked: boolean; children: Snippet } = $props();
</script>

<label class="small"><input type="checkbox" bind:checked />{@render children()}</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: var(--target);
    padding: 0 0.6rem;
    border-radius: 10px;
    background: var(--accent-wash);
    font-weight: 800;
    line-height: 1.1;
    cursor: pointer;
  }
  input {
    flex: none;
    width: 1.25rem;
    height: 1.25rem;
    accent-color: var(--accent);
  }
</style>
