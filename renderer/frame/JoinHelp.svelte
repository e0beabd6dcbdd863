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

  /** Once any guest has got in, the firewall is not what keeps the next one out. */
  const { guestGotIn = false }: { guestGotIn?: boolean } = $props();
  const host = useHost();
  const program = $derived(host.view?.house.program ?? 'Tilehouse');
</script>

<section aria-label="If a phone cannot connect">
  <h3>Can’t get in?</h3>
  <ul>
    <li><strong>Same Wi-Fi?</strong> A guest network keeps devices apart, and mobile data will not do.</li>
    <li><strong>VPN?</strong> Turn it off, on the phone and on the computer.</li>
    {#if !guestGotIn}
      <li><strong>Firewall?</strong> Allow {program} on private networks in the computer’s settings.</li>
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
