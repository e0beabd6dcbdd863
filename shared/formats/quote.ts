const MAX_QUOTE_LENGTH = 40;

/** A piece of a file, to show in a message about it. */
export function quote(text: string): string {
  return `"${text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text}"`;
}
