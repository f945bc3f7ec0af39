import { data, redirect } from "react-router"
import type { ProductDetail } from "#contracts/catalogue/product"
import type { StockAlerts } from "#contracts/stock-alerts/stock-alert"
import type { FormReply } from "~/lib/form-reply"
import { flash, refuseForm, type Reply } from "~/lib/forms.server"
import { packPath } from "~/lib/paths"
import type { Visit } from "~/lib/visit.server"

export const ALERT_CANCELLED = "Cancelled. We will not e-mail you about it."

export interface AlertAsked {
  asked: { packId: string; email: string }
}

export async function loadAlerts(
  { backend }: Visit,
  { packs }: ProductDetail,
): Promise<StockAlerts> {
  return packs.some(({ stock }) => stock === 0)
    ? backend.read("GET /shop/stock-alerts")
    : { offered: false, waiting: [] }
}

export async function askForAlert(
  visit: Visit,
  slug: string,
  form: Record<string, string>,
): Promise<Response | Reply<AlertAsked | FormReply>> {
  const { packId = "", email } = form
  const answer = await visit.backend.write("POST /shop/stock-alerts", { input: { packId, email } })
  if (answer.ok) return data({ asked: { packId, email: answer.value.email } })
  if (answer.refusal.code !== "changed") return refuseForm(answer, form)
  flash(visit, { kind: "success", message: answer.refusal.message })
  return redirect(packPath(slug, packId), 303)
}

export async function cancelAlert(
  visit: Visit,
  slug: string,
  form: Record<string, string>,
): Promise<Response | Reply<FormReply>> {
  const { packId = "" } = form
  const answer = await visit.backend.write("POST /shop/stock-alerts/cancel", { input: { packId } })
  if (!answer.ok) return refuseForm(answer, form)
  flash(visit, { kind: "success", message: ALERT_CANCELLED })
  return redirect(`${packPath(slug, packId)}#sold-out`, 303)
}
