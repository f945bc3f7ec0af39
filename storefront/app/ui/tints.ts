const TINTS = ["bg-butter", "bg-blush", "bg-mint", "bg-lilac", "bg-sky"]

/** A background for the nth tile of a grid. */
export function tintAt(index: number): string | undefined {
  return TINTS[index % TINTS.length]
}
