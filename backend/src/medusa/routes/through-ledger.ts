import {
  type AuthenticatedMedusaRequest,
  type MedusaResponse,
  refetchEntity,
} from "@medusajs/framework/http"
import { type Action, type Asker, changeRealOrder } from "#features/orders"
import { askerOf, paramOf } from "#platform/requests"
import { findLedgerOrder, type OrderPart } from "../tables/placed-orders"

type Request = AuthenticatedMedusaRequest<unknown, never>

interface Ledger {
  orderId: string
  asker: Asker
  change: (action: Action) => Promise<unknown>
}

/**
 * Takes the place of one of Medusa's routes, so that what its screens do is stored in the ledger first.
 * An order that the ledger lacks, such as a draft, is left to Medusa's own route.
 */
export function throughLedger<
  Req extends Pick<Request, "scope" | "auth_context" | "params" | "get">,
  Res extends MedusaResponse,
>(
  part: OrderPart,
  medusaRoute: (req: Req, res: Res) => Promise<unknown>,
  route: (req: Req, ledger: Ledger, res: Res) => Promise<object | undefined>,
): (req: Req, res: Res) => Promise<unknown> {
  return async (req, res) => {
    const orderId = await findLedgerOrder(req.scope, part, paramOf(req, "id"))
    if (!orderId) return medusaRoute(req, res)
    const asker = askerOf(req)
    const change: Ledger["change"] = (action) => changeRealOrder(req.scope, orderId, asker, action)
    const reply = await route(req, { orderId, asker, change }, res)
    return reply && (res as MedusaResponse).json(reply)
  }
}

/** The record as Medusa's own route would give it. */
export function refetch(
  req: Pick<Request, "scope" | "queryConfig">,
  entity: string,
  id: string,
): Promise<unknown> {
  return refetchEntity({ entity, idOrFilter: id, scope: req.scope, fields: req.queryConfig.fields })
}
