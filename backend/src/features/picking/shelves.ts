import type { MedusaContainer } from "@medusajs/framework/types"
import { variantOf } from "#contracts/catalogue/pack-id"
import type { ShelfPack } from "#contracts/picking/walk"
import { sizeOf } from "#features/cart"
import type { PackEntry } from "#features/catalogue"
import { expectedArrival, type LineState, type Order } from "#features/orders"
import { type Books, readBooks, stockCalendar } from "#features/stock"
import { OWN_BARCODES } from "#medusa/tables/pack-codes"
import { type PackPart, readPackParts } from "#medusa/tables/stock-levels"
import { sql } from "#platform/sql"
import { claimedSource, shelfStockOf, type Source, spareSource } from "./rules/sources"

type Place = Pick<ShelfPack, "shelf" | "codes">
type Described = Omit<ShelfPack, "shelf" | "codes" | "stock" | "stepGrams"> &
  Pick<LineState, "sku" | "weighed">

const PLACES = `
  select id, coalesce((select shelf from pack_detail where pack_id = pack.id), '') as shelf, array(
    select json_build_object('code', code, 'units', 1) from ${OWN_BARCODES} own where pack_id = pack.id
    union all select json_build_object('code', code, 'units', units) from extra_barcode where pack_id = pack.id
  ) as codes from unnest(cast(:ids as text[])) as pack (id)`

export function describePack({
  entry: { card },
  pack,
}: Pick<PackEntry, "entry" | "pack">): Described {
  const { name, nativeName, nativeLanguage, picture, temperature, ageRestricted } = card
  return {
    ...{ name, nativeName, nativeLanguage, picture, temperature, ageRestricted },
    ...{ packId: pack.id, sku: pack.sku, size: sizeOf(pack), weighed: pack.weighed ?? null },
    brand: card.brands.join(", ") || null,
  }
}

/** Where some packs are kept, and how their stock stands this moment. */
export class Shelves {
  private constructor(
    private readonly places: Map<string, Place>,
    private readonly parts: PackPart[],
    private readonly books: Books,
  ) {}

  static async read(container: MedusaContainer, packIds: string[]): Promise<Shelves> {
    const ids = [...new Set(packIds.map(variantOf))]
    const [places, parts] = await Promise.all([
      sql<Place & { id: string }>(container, PLACES, { ids }),
      readPackParts(container, ids),
    ])
    const books = await readBooks(
      container,
      parts.map(({ itemId }) => itemId),
    )
    for (const book of books.all) book.plan()
    return new Shelves(new Map(places.map(({ id, ...place }) => [id, place])), parts, books)
  }

  private partsOf(packId: string): PackPart[] {
    return this.parts.filter((part) => part.packId === variantOf(packId))
  }

  claimedFor({ head }: Order, { packId }: LineState): Source[] {
    return this.partsOf(packId).map(({ itemId, each }) => {
      const book = this.books.of(itemId)
      const claim = book.claims.find((own) => own.saleId === head.saleId && own.packId === packId)
      return claim ? claimedSource(book, claim) : spareSource(book, each, undefined)
    })
  }

  spareFor(order: Order, packId: string): Source[] {
    const arrivesBy = expectedArrival(order)?.to
    return this.partsOf(packId).map(({ itemId, each }) =>
      spareSource(this.books.of(itemId), each, arrivesBy),
    )
  }

  show(pack: Described, sources: Source[], units: number): ShelfPack {
    const { packId, name, brand, nativeName, nativeLanguage, size, picture, sku } = pack
    const { shelf = "", codes = [] } = this.places.get(variantOf(packId)) ?? {}
    return {
      ...{ packId, name, brand, nativeName, nativeLanguage, size, picture, shelf },
      ...{ temperature: pack.temperature, ageRestricted: pack.ageRestricted },
      stepGrams: pack.weighed?.stepGrams ?? null,
      codes: sku ? [...codes, { code: sku, units: 1 }] : codes,
      stock: shelfStockOf(sources, units, stockCalendar().today),
    }
  }
}
