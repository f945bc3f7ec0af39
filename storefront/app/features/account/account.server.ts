import type { AccountPage } from "#contracts/accounts/account"
import type { CartChangeResult } from "#contracts/cart/cart"
import type { ProductCard } from "#contracts/catalogue/product"
import type { OrderHistory } from "#contracts/orders/order"
import type { Answer } from "~/lib/backend.server"
import { path } from "~/lib/backend.server"
import type { Visit } from "~/lib/visit.server"

export function loadAccount({ backend }: Visit): Promise<AccountPage> {
  return backend.read("account")
}

export function loadOrders({ backend }: Visit, page: string): Promise<OrderHistory> {
  return backend.read(path`account/orders?page=${page}`, {
    503: { title: "Failed to load your orders" },
  })
}

export function loadFavourites({ backend }: Visit): Promise<ProductCard[]> {
  return backend.read("account/favourites")
}

export function loadPersonalData({ backend }: Visit): Promise<unknown> {
  return backend.read("account/data")
}

export function setFavourite(
  { backend }: Visit,
  productId: string,
  wanted: boolean,
): Promise<Answer<unknown>> {
  return backend.write("account/favourites", { productId, wanted })
}

export function buyAgain({ backend }: Visit, orderId: string): Promise<Answer<CartChangeResult>> {
  return backend.write(path`account/orders/${orderId}/again`)
}

export function cancelOrder({ backend }: Visit, orderId: string): Promise<Answer<unknown>> {
  return backend.write(path`account/orders/${orderId}/cancel`)
}

/** Each form on the account page, by its intent: where it goes, and what is said when it has worked. */
function accountForms(id: string): Partial<Record<string, [string, string]>> {
  return {
    profile: ["account", "Your details have been saved"],
    password: ["account/password", "Password changed. You have been signed out everywhere else."],
    verify: ["account/verification", "We have sent you a new link"],
    address: [id ? path`account/addresses/${id}` : "account/addresses", "Address saved"],
    defaultAddress: [path`account/addresses/${id}/default`, "Default address changed"],
    removeAddress: [path`account/addresses/${id}/remove`, "Address removed"],
    delete: ["account/delete", "Your account has been deleted"],
  }
}

export async function changeAccount(
  { backend }: Visit,
  { intent = "", id = "", ...fields }: Record<string, string>,
): Promise<Answer<string>> {
  const form = new Map(Object.entries(accountForms(id))).get(intent)
  if (!form)
    return {
      ok: false,
      status: 400,
      refusal: { code: "invalid", message: "That is not a form of this page." },
    }
  const answer = await backend.write(form[0], fields)
  return answer.ok ? { ...answer, value: form[1] } : answer
}
