// The pictures of OpenCV and libvips live in WebAssembly's memory, which no garbage collector frees.

interface Deletable {
  delete(): void;
}

export type Own = <Thing extends Deletable>(thing: Thing) => Thing;

/** After `using own = newOwner()`, whatever is passed through `own` is freed at the end of the block. */
export function newOwner(): Own & Disposable {
  const owned: Deletable[] = [];
  const own: Own = (thing) => {
    owned.push(thing);
    return thing;
  };
  return Object.assign(own, { [Symbol.dispose]: () => owned.forEach((thing) => thing.delete()) });
}
