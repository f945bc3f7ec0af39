import type { AccountPage } from "#contracts/accounts/account"
import type { CartChangeResult } from "#contracts/cart/cart"
import type { ProductCard } from "#contracts/catalogue/product"
import type { OrderHistory } from "#contracts/orders/order"
import type { Answer } from "~/lib/backend.server"
import type { Visit } from "~/lib/visit.server"

export function loadAccount({ backend }: Visit): Promise<AccountPage> {
  return backend.read("GET /shop/account")
}

export function loadOrders({ backend }: Visit, page: string): Promise<OrderHistory> {
  return backend.read("GET /shop/account/orders", {
    input: new URLSearchParams({ page }),
    wording: {
      503: { title: "Failed to load your orders" },
    },
  })
}

export function loadFavourites({ backend }: Visit): Promise<ProductCard[]> {
  return backend.read("GET /shop/account/favourites")
}

export function loadPersonalData({ backend }: Visit): Promise<unknown> {
  return backend.read("GET /shop/account/data")
}

export function setFavourite(
  { backend }: Visit,
  productId: string,
  wanted: boolean,
): Promise<Answer<unknown>> {
  return backend.write("POST /shop/account/favourites", { input: { productId, wanted } })
}

export function buyAgain({ backend }: Visit, orderId: string): Promise<Answer<CartChangeResult>> {
  return backend.write("POST /shop/account/orders/:id/again", { id: orderId })
}

export function cancelOrder({ backend }: Visit, orderId: string): Promise<Answer<unknown>> {
  return backend.write("POST /shop/account/orders/:id/cancel", { id: orderId })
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
