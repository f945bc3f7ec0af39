import type { OrderHistory } from "#contracts/orders/order"
import { ALERT_CANCELLED } from "~/features/stock-alerts/stock-alerts.server"
import type { Answer } from "~/lib/backend.server"
import type { Visit } from "~/lib/visit.server"

export function loadOrders({ backend }: Visit, page: string): Promise<OrderHistory> {
  return backend.read("GET /shop/account/orders", {
    input: new URLSearchParams({ page }),
    wording: {
      503: { title: "Failed to load your orders" },
    },
  })
}

/** Sends one of the account page's forms. It comes with what is said when it has worked. */
function sendForm(
  { backend }: Visit,
  { intent, id = "", ...form }: Record<string, string>,
): [Promise<Answer<unknown>>, string] | undefined {
  const { name, phone, password, currentPassword } = form
  switch (intent) {
    case "profile":
      return [
        backend.write("POST /shop/account", { input: { name, phone } }),
        "Your details have been saved",
      ]
    case "password":
      return [
        backend.write("POST /shop/account/password", { input: { currentPassword, password } }),
        "Password changed. You have been signed out everywhere else.",
      ]
    case "verify":
      return [backend.write("POST /shop/account/verification"), "We have sent you a new link"]
    case "address":
      return [
        id
          ? backend.write("POST /shop/account/addresses/:id", { id, input: form })
          : backend.write("POST /shop/account/addresses", { input: form }),
        "Address saved",
      ]
    case "defaultAddress":
      return [
        backend.write("POST /shop/account/addresses/:id/default", { id }),
        "Default address changed",
      ]
    case "removeAddress":
      return [backend.write("POST /shop/account/addresses/:id/remove", { id }), "Address removed"]
    case "cancelAlert":
      return [
        backend.write("POST /shop/stock-alerts/cancel", { input: { packId: id } }),
        ALERT_CANCELLED,
      ]
    case "delete":
      return [
        backend.write("POST /shop/account/delete", { input: { currentPassword } }),
        "Your account has been deleted",
      ]
  }
}

export async function changeAccount(
  visit: Visit,
  form: Record<string, string>,
): Promise<Answer<string>> {
  const sent = sendForm(visit, form)
  if (!sent)
    return {
      ok: false,
      status: 400,
      refusal: { code: "invalid", message: "That is not a form of this page." },
    }
  const answer = await sent[0]
  return answer.ok ? { ...answer, value: sent[1] } : answer
}
