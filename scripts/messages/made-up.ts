/** A language for tests, which no package holds. The tag is the usual one for accented English. */
export const MADE_UP = 'en-XA';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçďéƒĝĥíĵķĺṃñóṗǫŕšťúṽŵẋýžÁƁÇĎÉḞĜĤÍĴĶĹṂÑÓṖǪŔŠŤÚṼŴẊÝŽ';

/** Every letter accented, and every word a third longer, as French and Spanish tend to be. */
export function madeUp(english: string): string {
  return english.replace(/\{\w+\}|[a-z]+/gi, (word) => {
    if (word.startsWith('{')) return word;
    const longer = word + 'e'.repeat(Math.round(word.length / 3));
    return longer.replace(/./g, (letter) => ACCENTED.charAt(PLAIN.indexOf(letter)));
  });
}
