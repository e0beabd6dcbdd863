<script lang="ts" module>
  /** Long enough to find a phone and scan the code. */
  const JOIN_TIMEOUT_MS = 30_000;

  /** Becomes true once the house has waited a while and the number of arrivals has not changed. */
  export function joinTimeout(arrivals: () => number | undefined): { readonly current: boolean } {
    const waited = $state({ current: false });
    const count = $derived(arrivals());
    $effect(() => {
      waited.current = false;
      const timer = count === undefined ? undefined : setTimeout(() => (waited.current = true), JOIN_TIMEOUT_MS);
      return () => clearTimeout(timer);
    });
    return waited;
  }
</script>

<script lang="ts">
  import { useHost } from '../link/host-client.svelte.ts';
  import { t } from '../locale/messages.ts';

  /** Once any guest has got in, the firewall is not what keeps the next one out. */
  const { guestGotIn = false }: { guestGotIn?: boolean } = $props();
  const host = useHost();
  const program = $derived(host.view?.house.program ?? 'Tilehouse');
</script>

<section aria-label={t('If a phone cannot connect')}>
  <h3>{t('Can’t get in?')}</h3>
  <ul>
    <li>
      <strong>{t('Same Wi-Fi?')}</strong>
      {t('A guest network keeps devices apart, and mobile data will not do.')}
    </li>
    <li><strong>{t('VPN?')}</strong> {t('Turn it off, on the phone and on the computer.')}</li>
    {#if !guestGotIn}
      <li>
        <strong>{t('Firewall?')}</strong>
        {t('Allow {program} on private networks in the computer’s settings.', { program })}
      </li>
    {/if}
  </ul>
</section>

<style>
  section {
    padding: 0.75em 1em;
    border-radius: 0.75em;
    background: var(--accent-wash);
    text-align: left;
  }
  h3 {
    font-size: 1.1em;
  }
  li {
    margin-top: 0.25em;
  }
</style>
