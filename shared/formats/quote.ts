const LONGEST_QUOTE = 40;

/** A piece of a file, to show in a message about it. */
export function quote(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
}
