/** Passes each run of text in a page's body through `change`. */
export function mapHtmlText(html: string, change: (text: string) => string): string {
  return html.replace(/<body>.*/s, (body) =>
    body.replace(/(?<=>\s*)[^<\s]([^<]*[^<\s])?/g, (text) => change(text.replace(/\s+/g, ' '))),
  );
}
