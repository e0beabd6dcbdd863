// One graph passed through another of the same alphabet. Both are walked together, node by node, so no word is spelt out.
import { nodeRegister } from './word-graph-builder.ts';
import { DEAD_END, ENDS_WORD, endsWord, firstLetter, follow, lettersAfter, type WordGraph } from './word-graph.ts';

export function intersectGraphs(graph: WordGraph, sieve: WordGraph): WordGraph {
  return filterGraph(graph, sieve, true);
}

export function subtractGraph(graph: WordGraph, sieve: WordGraph): WordGraph {
  return filterGraph(graph, sieve, false);
}

function filterGraph({ alphabet, nodes, root }: WordGraph, sieve: WordGraph, keepsShared: boolean): WordGraph {
  const register = nodeRegister();
  const sifted = new Map<number, number>();
  const wordsFrom = new Map([[DEAD_END, 0]]);

  function walk(node: number, mesh: number): number {
    if (keepsShared && mesh === DEAD_END) return DEAD_END;
    const pair = mesh * nodes.length + node;
    const known = sifted.get(pair);
    if (known !== undefined) return known;

    let head = endsWord(nodes, node) && endsWord(sieve.nodes, mesh) === keepsShared ? ENDS_WORD : 0;
    let words = head === 0 ? 0 : 1;
    const children: number[] = [];
    for (let rest = lettersAfter(nodes, node); rest !== 0; rest &= rest - 1) {
      const letter = firstLetter(rest);
      const child = walk(follow(nodes, node, letter), follow(sieve.nodes, mesh, letter));
      if (child === DEAD_END) continue;
      head |= 1 << letter;
      words += wordsFrom.get(child) ?? 0;
      children.push(child);
    }
    const place = head === 0 ? DEAD_END : register.placeOf([head, ...children]);
    sifted.set(pair, place);
    wordsFrom.set(place, words);
    return place;
  }

  const start = walk(root, sieve.root);
  return { alphabet, nodes: register.nodes(), root: start, wordCount: wordsFrom.get(start) ?? 0 };
}
