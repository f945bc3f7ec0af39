import type { AuthenticatedMedusaRequest } from "@medusajs/framework/http"
import { Modules } from "@medusajs/framework/utils"
import { POST as cancelRoute } from "@medusajs/medusa/api/admin/returns/[id]/cancel/route"
import { POST as confirmReceipt } from "@medusajs/medusa/api/admin/returns/[id]/receive/confirm/route"
import { POST as beginReceipt } from "@medusajs/medusa/api/admin/returns/[id]/receive/route"
import {
  DELETE as discard,
  POST as confirmRequest,
} from "@medusajs/medusa/api/admin/returns/[id]/request/route"
import { sum } from "#contracts/common/pence"
import { askReturn, cancelReturn, changeRealOrder, receiveReturn } from "#features/orders"
import { invalid } from "#platform/refusal"
import { paramOf } from "#platform/requests"
import {
  dropEmptyReturns,
  dropUnconfirmedReturn,
  readReturnDraft,
  type ReturnDraft,
} from "../tables/order-returns"
import { refetch, throughLedger } from "./through-ledger"

// Medusa's page drafts each step of a return by itself. Only confirming one reaches the ledger.

/** A line can be in several of a draft's actions. */
function linesIn(draft: ReturnDraft | undefined, ...kinds: string[]): ReturnDraft["actions"] {
  const actions =
    draft?.actions.filter(({ action, units }) => kinds.includes(action) && units !== 0) ?? []
  return [...new Map(actions.map((action) => [action.lineId, action])).values()].map((action) => ({
    ...action,
    units: sum(actions.filter(({ lineId }) => lineId === action.lineId).map(({ units }) => units)),
  }))
}

/** "Send notification", which is off until staff switch it on. */
function wantsMail({ validatedBody }: { validatedBody: { no_notification?: boolean } }): boolean {
  return validatedBody.no_notification === false
}

async function previewReply(
  req: Pick<AuthenticatedMedusaRequest, "scope" | "queryConfig" | "params">,
  orderId: string,
): Promise<object> {
  return {
    order_preview: await req.scope.resolve(Modules.ORDER).previewOrderChange(orderId),
    return: await refetch(req, "return", paramOf(req, "id")),
  }
}

export const requestReturn = throughLedger(
  "return",
  confirmRequest,
  async (req, { orderId, change }) => {
    const returnId = paramOf(req, "id")
    await change(async (order, container) => {
      const drafted = linesIn(await readReturnDraft(container, returnId), "RETURN_ITEM")
      const lines = drafted.map(({ lineId, units, reasonId, note }) => ({
        lineId,
        units,
        reasonId,
        note,
      }))
      askReturn(order, { returnId, lines, notify: wantsMail(req) })
    })
    return previewReply(req, orderId)
  },
)

/** In one statement. Half of a draft would block Create Return for good. */
export const discardReturn = throughLedger("return", discard, async (req) => {
  const id = paramOf(req, "id")
  if (!(await dropUnconfirmedReturn(req.scope, id)))
    throw invalid("This return has been confirmed. Cancel it instead.")
  return { id, object: "return", deleted: true }
})

export const beginReceivingReturn = throughLedger(
  "return",
  beginReceipt,
  async (req, { orderId }, res) => {
    await dropEmptyReturns(req.scope, [orderId])
    await beginReceipt(req, res)
    return undefined
  },
)

export const confirmReceivingReturn = throughLedger(
  "return",
  confirmReceipt,
  async (req, { orderId, asker }) => {
    const returnId = paramOf(req, "id")
    const draft = await readReturnDraft(req.scope, returnId)
    const fit = linesIn(draft, "RECEIVE_RETURN_ITEM")
    const lines = linesIn(draft, "RECEIVE_RETURN_ITEM", "RECEIVE_DAMAGED_RETURN_ITEM").map(
      ({ lineId, units }) => ({
        ...{ lineId, units },
        fit: fit.find((line) => line.lineId === lineId)?.units ?? 0,
      }),
    )
    await changeRealOrder(
      req.scope,
      orderId,
      { ...asker, key: asker.key ?? draft?.changeId },
      (order) =>
        receiveReturn(order, {
          returnId,
          lines,
          notify: wantsMail(req),
          locationId: draft?.locationId ?? null,
        }),
    )
    return previewReply(req, orderId)
  },
)

export const cancelRequestedReturn = throughLedger(
  "return",
  cancelRoute,
  async (req, { change }) => {
    const returnId = paramOf(req, "id")
    await change((order) => cancelReturn(order, returnId))
    return { return: await req.scope.resolve(Modules.ORDER).retrieveReturn(returnId) }
  },
)
