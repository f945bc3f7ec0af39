import { besideName } from "#contracts/catalogue/naming"
import type { Pack } from "#contracts/catalogue/product"
import type { CatalogueIndex, PackEntry } from "#features/catalogue"

export type PackFinder = Pick<CatalogueIndex, "pack">

/** A marked-down batch carries its date in its size, and so onto every page, e-mail and paper. */
export function sizeOf({ size, clearing, dateNote }: Pack): string | null {
  return clearing ? [size, `Reduced: ${dateNote}`].filter(Boolean).join(" / ") : size
}

export function packLabel({ entry, pack }: PackEntry): string {
  const { name } = entry.card
  const { size } = besideName({ name, size: sizeOf(pack) })
  return (entry.packs.length > 1 || pack.clearing) && size ? `${name} (${size})` : name
}
