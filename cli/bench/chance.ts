/** Numbers from 0 up to 1. Seeded, so that both shops and every run meet the same ones. */
export function seeded(seed = 1): () => number {
  let state = seed
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return state / 2 ** 32
  }
}

type Choose = <Item>(items: readonly Item[]) => Item

export function chooser(random = seeded()): Choose {
  return <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)] as Item
}

/**
 * Chooses the item of rank `r` in proportion to 1 / (r + `plateau`), which is how both words and
 * sales are spread. A longer plateau makes the first few less dominant.
 */
export function zipfChooser(random: () => number, plateau: number): Choose {
  return <Item>(items: readonly Item[]) =>
    items[Math.floor(plateau * ((1 + items.length / plateau) ** random() - 1))] as Item
}
