import type { MedusaContainer } from "@medusajs/framework/types"
import { generateEntityId, Modules } from "@medusajs/framework/utils"
import { type LinkChange, MAX_PRODUCT_LINKS } from "#contracts/product-links/link"
import { inTransaction } from "#medusa/transaction"
import { withLock } from "#platform/locks"
import { isFirstTime } from "#platform/once"
import { invalid, notFound } from "#platform/refusal"
import type { Asker } from "#platform/requests"
import { sql } from "#platform/sql"
import { readLinkedItems, recordExists } from "./read-links"
import { applyLinkChange } from "./rules/link-order"

export function changeLink(
  container: MedusaContainer,
  productId: string,
  { kind, id, change }: LinkChange,
  asker: Asker,
): Promise<void> {
  return withLock(container, `product-links:${productId}`, async () => {
    const [product] = await container
      .resolve(Modules.PRODUCT)
      .listProducts({ id: productId }, { select: ["id"] })
    if (!product) throw notFound("Product not found")
    if (change === "link" && !(await recordExists(container, kind, id)))
      throw notFound(`That ${kind} no longer exists`)
    const linked = (await readLinkedItems(container, productId, kind)).map((item) => item.id)
    const ids = applyLinkChange(linked, { id, change })
    if (ids.length > MAX_PRODUCT_LINKS)
      throw invalid(`A product can have ${MAX_PRODUCT_LINKS} ${kind}s at most. Unlink one first.`)
    await inTransaction(container, async (tx) => {
      // A move up or down would otherwise go two places.
      if (!(await isFirstTime(tx.container, asker, `link:${productId}:${id}:${change}`))) return
      await sql(
        tx.container,
        `with unlinked as (
         delete from product_link where product_id = :productId and kind = :kind and target_id <> all(:ids))
       insert into product_link (id, product_id, kind, target_id, rank)
       select id, :productId, :kind, target_id, rank
       from unnest(cast(:linkIds as text[]), cast(:ids as text[])) with ordinality as link (id, target_id, rank)
       on conflict (product_id, kind, target_id) do update set rank = excluded.rank`,
        { productId, kind, ids, linkIds: ids.map(() => generateEntityId(undefined, "plink")) },
      )
    })
  })
}
