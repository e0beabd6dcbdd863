<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import type { TableView } from '../../shared/protocol/views.ts';
  import { t } from '../locale/messages.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import SeatClaims from './SeatClaims.svelte';

  /** Stands where a player's tiles would be. */
  const { table }: { table: TableView } = $props();
  let claiming = $state(false);
</script>

<div class="card row">
  <Eye size={20} />
  <p>{t('You are watching.')}</p>
  <Button onclick={() => (claiming = true)}>{t('One of these is me')}</Button>
</div>

{#if claiming}
  <Dialog title={t('Which seat is yours?')} onclose={() => (claiming = false)}>
    <p class="soft">
      {t('Whoever has that seat will be asked. If they are gone, another player or the owner will be.')}
    </p>
    <SeatClaims {table} onclaim={() => (claiming = false)} />
  </Dialog>
{/if}

<style>
  div {
    justify-content: center;
    padding: 0.5rem;
  }
</style>
