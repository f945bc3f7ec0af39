import type { MedusaContainer } from "@medusajs/framework/types"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"

/** Fails on a read-only replica, and behind whatever has locked the tables that an order needs. */
export function tryDatabase(container: MedusaContainer, patienceMs: number): Promise<unknown> {
  return container.resolve(ContainerRegistrationKeys.PG_CONNECTION).transaction((session) =>
    session.raw(`
      set local lock_timeout = ${patienceMs};
      delete from cart where false;
      delete from checkout where false;
      delete from "order" where false`),
  )
}
