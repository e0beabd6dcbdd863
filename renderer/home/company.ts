/**
 * The players to name in a card's label. On the home screen, "computer" must lead to the control that starts a game
 * against one, for somebody who finds controls by voice or by a search. The card's description has every name.
 */
export function namesForLabel(players: readonly { readonly name: string }[]): string[] {
  return players.map(({ name }) => name).filter((name) => !/computer/i.test(name));
}
