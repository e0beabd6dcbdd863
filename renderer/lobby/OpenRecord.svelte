<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import { openRecord } from '../link/records.ts';
  import Button from '../ui/Button.svelte';

  /** Opens a GCG file that is picked, or dropped anywhere on the window. */
  let picker: HTMLInputElement | undefined = $state();

  function open(files: FileList | null | undefined): void {
    if (files?.[0]) void openRecord(files[0]);
    if (picker) picker.value = '';
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    open(event.dataTransfer?.files);
  }
</script>

<svelte:window ondragover={(event) => event.preventDefault()} ondrop={drop} />

<Button icon={FileUp} onclick={() => picker?.click()}>Open a game record (GCG)</Button>
<input type="file" hidden bind:this={picker} onchange={({ currentTarget }) => open(currentTarget.files)} />
