<script lang="ts">
  import BookLock from '@lucide/svelte/icons/book-lock';
  import { describeRefusal } from '../ui/refusals.ts';
</script>

<div class="stack">
  <BookLock size="2.5rem" />
  <p><strong>The dictionary is shut.</strong></p>
  <p class="soft">{describeRefusal({ code: 'dictionary-shut' })}</p>
</div>

<style>
  div {
    justify-items: center;
    gap: 0.4rem;
    max-width: 26rem;
    margin: auto;
    padding: 1rem 0;
    text-align: center;
  }
</style>
