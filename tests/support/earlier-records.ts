import { expect, test } from "vitest"
import { Admin } from "./admin"
import { type Shop, unique } from "./shop"
import { Shopper } from "./shopper"
import { tablesHolding } from "./traces"

const PHONE = "07700 900456"

/** Customers and logins as the first release left them. Store them, restart the shop, and check. */
export class EarlierRecords {
  readonly joined = { id: unique("1"), email: `${unique("joined")}@example.com` }
  private readonly gone: Shopper
  private readonly returned: Shopper
  private laterOrder

  constructor(private readonly shop: Shop) {
    ;[this.gone, this.returned] = [new Shopper(shop), new Shopper(shop)]
  }

  async store() {
    const { shop, gone, returned, joined } = this
    const product = await new Admin(shop).addProduct()
    await gone.register()
    const owner = await Object.assign(new Shopper(shop), { email: joined.email }).register()
    await shop.sql("update shopper_account set verified_at = now() where email = any($1)", [
      [gone.email, owner.email],
    ])
    for (const shopper of [gone, returned]) {
      await shopper.add(product)
      await shopper.buy({ phone: PHONE })
    }
    await shop.sql("update customer set deleted_at = now() where email = any($1)", [
      [gone.email, returned.email],
    ])
    await returned.add(product)
    this.laterOrder = await returned.buy()
    await new Admin(shop).post(`products/${product.id}`, { status: "draft" })
    await shop.sql(
      `with identity as (
         insert into auth_identity (id, app_metadata)
         select $1, jsonb_build_object('customer_id', id) from shopper_account where email = $2)
       insert into provider_identity (id, auth_identity_id, entity_id, provider, user_metadata)
       values ($1, $1, $1, 'google', jsonb_build_object('email', $2::text))`,
      [joined.id, joined.email],
    )
    await shop.sql(
      "delete from script_migrations where script_name ~ 'erase-deleted|mark-unproven'",
    )
  }

  cases() {
    test("customers whom staff had deleted are erased, but not what one has done since", async () => {
      const { shop, gone, returned, laterOrder } = this
      expect(await tablesHolding(shop, gone.email, PHONE)).toEqual([])
      expect((await returned.order(laterOrder.id)).personal.email).toBe(returned.email)
    })
  }
}
