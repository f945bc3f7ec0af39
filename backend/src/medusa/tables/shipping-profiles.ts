import type { MedusaContainer } from "@medusajs/framework/types"
import { sql } from "#platform/sql"

// In order, so that two orders for other packs of the same products cannot deadlock.
const FILL_IN = `
  insert into product_shipping_profile (id, product_id, shipping_profile_id)
  select 'prodsp_' || md5(sold.id || :profileId), sold.id, :profileId
  from (select distinct unnest(cast(:productIds as text[]))) sold (id)
  where not exists (select from product_shipping_profile where product_id = sold.id and deleted_at is null)
  order by sold.id
  on conflict (product_id, shipping_profile_id) do update set deleted_at = null`

/** Medusa's product form lets the profile be left out, and its order page then refuses to pack the product. */
export async function fillInProfiles(
  container: MedusaContainer,
  productIds: string[],
  profileId: string,
): Promise<void> {
  await sql(container, FILL_IN, { productIds, profileId })
}
