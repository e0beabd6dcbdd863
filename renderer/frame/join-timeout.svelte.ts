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
