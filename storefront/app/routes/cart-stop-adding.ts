import { redirect } from "react-router"
import { flash, redirectBack } from "~/lib/forms.server"
import { visitOf } from "~/lib/visit.server"
import type { Route } from "./+types/cart-stop-adding"

export function loader(): Response {
  return redirect("/cart")
}

export async function action({ request, context }: Route.ActionArgs): Promise<Response> {
  const visit = visitOf(context)
  const stopped = await visit.backend.write("POST /shop/cart/stop-adding")
  flash(
    visit,
    stopped.ok
      ? { kind: "info", message: "Your cart is now a new order, with its own delivery." }
      : { kind: "error", message: stopped.refusal.message },
  )
  return redirectBack(request)
}
