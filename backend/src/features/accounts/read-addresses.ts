import type { MedusaContainer } from "@medusajs/framework/types"
import type { SavedAddress } from "#contracts/accounts/account"
import { sql } from "#platform/sql"

const COLUMNS = {
  firstName: "first_name",
  lastName: "last_name",
  address: "address_1",
  address2: "address_2",
  city: "city",
  postcode: "postal_code",
  phone: "phone",
}

/** The default comes first. */
export function readAddresses(
  container: MedusaContainer,
  accountId: string,
): Promise<SavedAddress[]> {
  const fields = Object.entries(COLUMNS).map(
    ([field, column]) => `coalesce(${column}, '') as "${field}"`,
  )
  return sql(
    container,
    `select id, ${fields.join(", ")}, row_number() over (order by not is_default_shipping, id) = 1 as "isDefault"
     from customer_address where customer_id = :accountId and deleted_at is null order by not is_default_shipping, id`,
    { accountId },
  )
}
