/** Passes each run of text and each label in a page's body through `change`. */
export function mapHtmlText(html: string, change: (text: string) => string): string {
  return html.replace(/<body>.*/s, (body) =>
    body.replace(/(?<=>\s*)[^<\s]([^<]*[^<\s])?|(?<=aria-label=")[^"]+/g, (text) => change(text.replace(/\s+/g, ' '))),
  );
}
