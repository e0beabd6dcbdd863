<script lang="ts">
  import type { Key } from '../../board/keyboard.ts';

  /** The endless table has no squares to swipe through, so a screen reader with no keyboard gets the keys as buttons. */
  const { onkey }: { onkey: (key: Key) => void } = $props();

  const arrow = (row: number, col: number): Key => ({ is: 'arrow', by: { row, col }, shift: false });
  const KEYS: Record<string, Key> = {
    'Move left': arrow(0, -1),
    'Move right': arrow(0, 1),
    'Move up': arrow(-1, 0),
    'Move down': arrow(1, 0),
    'Say my words': { is: 'read', what: 'words' },
  };
</script>

{#each Object.entries(KEYS) as [name, key] (name)}
  <button class="unseen" tabindex="-1" onclick={() => onkey(key)}>{name}</button>
{/each}
