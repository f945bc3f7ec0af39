import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules, ProductVariantWorkflowEvents } from "@medusajs/framework/utils"
import { fullName } from "#contracts/catalogue/naming"
import { barcodeKey, type PackBarcode } from "#contracts/goods-in/barcode"
import type { InputOf } from "#contracts/routes"
import { readPackStock } from "#features/stock"
import { announce } from "#medusa/events"
import { OWN_BARCODES } from "#medusa/tables/pack-codes"
import { withLock } from "#platform/locks"
import { Refusal } from "#platform/refusal"
import { sql } from "#platform/sql"
import { type BarcodeMatch, findBarcodes } from "./find-barcodes"

// One lock for them all, since two codes can race for one pack's empty field as two packs can for one code.
const LOCK = "barcodes"

export function readPackBarcodes(
  container: MedusaContainer,
  packId: string,
): Promise<PackBarcode[]> {
  return sql(
    container,
    `select code, 1 as units, true as "isOwn" from ${OWN_BARCODES} own where pack_id = :packId
     union select code, units, false from extra_barcode where pack_id = :packId
     order by "isOwn" desc, units, code`,
    { packId },
  )
}

async function setOwnFields(
  container: MedusaContainer,
  packId: string,
  fields: Record<string, string | null>,
): Promise<void> {
  await container.resolve(Modules.PRODUCT).updateProductVariants(packId, fields)
  await announce(container, ProductVariantWorkflowEvents.UPDATED, [packId])
}

async function taken(container: MedusaContainer, code: string, by: BarcodeMatch): Promise<Refusal> {
  const { productName: name, brand, size } = await readPackStock(container, by.packId)
  const holder = `${by.units > 1 ? `a case of ${by.units} of ` : ""}${fullName({ name, brand, size })}`
  const message = `${code} is already the barcode of ${holder}. If that is wrong, remove it on that pack's page.`
  return new Refusal({ code: "changed", message })
}

/** It becomes the variant's own barcode if it is for one unit and the variant has none. */
export function addBarcode(
  container: MedusaContainer,
  packId: string,
  { code, units }: InputOf<"POST /admin/pack-barcodes/:id">,
): Promise<void> {
  return withLock(container, LOCK, async () => {
    const pack = await readPackStock(container, packId)
    const holder = (await findBarcodes(container, [code])).get(code)
    if (holder?.packId === packId && holder.units === units) return
    if (holder) throw await taken(container, code, holder)
    if (units === 1 && !pack.barcode) return setOwnFields(container, packId, { barcode: code })
    // A row that is in the way belongs to a pack that has been deleted.
    await sql(
      container,
      `insert into extra_barcode (key, code, pack_id, units) values (:key, :code, :packId, :units)
       on conflict (key) do update set code = :code, pack_id = :packId, units = :units, updated_at = now()`,
      { key: barcodeKey(code), code, packId, units },
    )
  })
}

export function removeBarcode(
  container: MedusaContainer,
  packId: string,
  code: string,
): Promise<void> {
  const bindings = { packId, key: barcodeKey(code) }
  return withLock(container, LOCK, async () => {
    await sql(
      container,
      "delete from extra_barcode where pack_id = :packId and key = :key",
      bindings,
    )
    const own = await sql<{ field: string }>(
      container,
      `select field from ${OWN_BARCODES} own where pack_id = :packId and ltrim(code, '0') = :key`,
      bindings,
    )
    if (own.length > 0)
      await setOwnFields(
        container,
        packId,
        Object.fromEntries(own.map(({ field }) => [field, null])),
      )
  })
}
