<script lang="ts">
  import { LIMITS } from '../../../shared/protocol/limits.ts';
  import { useHost } from '../../link/host-client.svelte.ts';
  import { t } from '../../locale/messages.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import LookPicker from '../../ui/form/LookPicker.svelte';
  import { describeRefusal } from '../../ui/refusals.ts';
  import { Introduction } from './introduction.svelte.ts';

  /** Changes the name and look of whoever uses this device, or hands it to somebody else. */
  const { onclose }: { onclose: () => void } = $props();
  const host = useHost();
  const draft = new Introduction(host);
  const you = $derived(host.view?.house.you);
  const isKnown = $derived(typeof you?.person === 'number');
  const other = $derived(draft.known?.id === you?.person ? undefined : draft.known);
  /** Only they can say whether a new name is theirs, or a new person's. */
  const mustAsk = $derived(isKnown && !draft.known && draft.name !== undefined && draft.name !== you?.name);
  const problem = $derived(
    draft.name === undefined ? describeRefusal({ code: 'bad-name', limit: LIMITS.nameLength }) : undefined,
  );

  function join(): void {
    draft.join();
    onclose();
  }

  async function save(): Promise<void> {
    if (other) join();
    else if (await draft.change()) onclose();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void save();
  }
</script>

<Dialog title={t('You')} {onclose}>
  <form class="one-row" onsubmit={submit}>
    {#if draft.look}<Avatar name="" {...draft.look} size="4rem" />{/if}
    <input class="grow" type="text" aria-label={t('Your name')} autocomplete="off" bind:value={draft.typed} />
  </form>
  <div aria-live="polite">
    {#if other}
      <p>
        {t('The house knows {name} already. This device will play as them, and your games so far stay yours.', {
          name: other.name,
        })}
      </p>
    {:else if mustAsk}
      <p>{t('Is this your new name? Your games and records then go with you. Someone new starts with none.')}</p>
    {/if}
  </div>
  {#if draft.look}<LookPicker look={draft.look} onchange={(look) => draft.pick(look)} />{/if}
  {#snippet actions()}
    {#if mustAsk}<Button onclick={join}>{t('Someone new')}</Button>{/if}
    <Button look="primary" disabledBecause={problem} onclick={save}>
      {other ? t('Play as {name}', { name: other.name }) : mustAsk ? t('Change my name') : t('Save')}
    </Button>
  {/snippet}
</Dialog>

<style>
  form {
    gap: 0.75rem;
  }
  input {
    font-size: 1.25rem;
    font-weight: 800;
  }
  div:not(:has(p)) {
    margin-top: -0.75rem;
  }
</style>
