<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import type { Snippet } from 'svelte';
  import Button from '../Button.svelte';

  interface Props {
    onfile: (file: File) => void;
    disabledBecause?: string | undefined;
    children: Snippet;
  }

  /** Takes a file that is picked, or dropped anywhere on the window. */
  const { onfile, disabledBecause, children }: Props = $props();
  let picker: HTMLInputElement | undefined = $state();

  function take(files: FileList | null | undefined): void {
    if (files?.[0] && disabledBecause === undefined) onfile(files[0]);
    if (picker) picker.value = '';
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    take(event.dataTransfer?.files);
  }
</script>

<svelte:window ondragover={(event) => event.preventDefault()} ondrop={drop} />

<Button icon={FileUp} {disabledBecause} onclick={() => picker?.click()}>{@render children()}</Button>
<input type="file" hidden bind:this={picker} onchange={({ currentTarget }) => take(currentTarget.files)} />
