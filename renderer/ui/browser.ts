/** A value that outlives the page. Where the browser forbids storage, it lasts only as long as the page. */
export interface Stored<Value> {
  read(): Value | undefined;
  write(value: Value): void;
}

/** `device` is shared by all tabs and lasts. `tab` is this tab's alone, and outlives only reloads. */
export function stored<Value>(by: 'device' | 'tab', key: string): Stored<Value> {
  const storage = (): Storage => (by === 'device' ? localStorage : sessionStorage);
  let fallback: Value | undefined;
  return {
    read() {
      try {
        const text = storage().getItem(`tilehouse.${key}`);
        return text === null ? fallback : (JSON.parse(text) as Value);
      } catch {
        return fallback;
      }
    },
    write(value) {
      fallback = value;
      try {
        storage().setItem(`tilehouse.${key}`, JSON.stringify(value));
      } catch {
        // The fallback has it.
      }
    },
  };
}

/** Hands a file to the browser to save. */
export function download(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
