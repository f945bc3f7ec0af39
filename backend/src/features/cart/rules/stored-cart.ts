import { besideName } from "#contracts/catalogue/naming"
import type { CatalogueIndex, PackEntry } from "#features/catalogue"

export type PackFinder = Pick<CatalogueIndex, "pack">

export function packLabel({ entry, pack }: PackEntry): string {
  const { name } = entry.card
  const { size } = besideName({ name, size: pack.size })
  return entry.packs.length > 1 && size ? `${name} (${size})` : name
}
