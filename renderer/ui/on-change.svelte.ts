import { untrack } from 'svelte';

/** Reacts when a value changes, but not to the value that it starts with. For sounds and news. */
export function onChange<Value>(read: () => Value, react: (now: Value, before: Value) => unknown): void {
  let before = untrack(read);
  $effect(() => {
    const now = read();
    const was = before;
    before = now;
    if (now !== was) untrack(() => react(now, was));
  });
}
