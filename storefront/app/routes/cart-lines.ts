import { redirect } from "react-router"
import type { LinesReply } from "~/features/cart/cart-store"
import { changeLines } from "~/features/cart/cart.server"
import { addedMessage, readLineForm, removedMessage } from "~/features/cart/line-form"
import { flash, readForm, redirectBack } from "~/lib/forms.server"
import { wantsPage } from "~/lib/request.server"
import { visitOf } from "~/lib/visit.server"
import type { Route } from "./+types/cart-lines"

export function loader(): Response {
  return redirect("/cart")
}

/** Takes a batch of changes as JSON from the page's script, or one change from a plain form. */
export async function action({ request, context }: Route.ActionArgs): Promise<Response> {
  const visit = visitOf(context)
  const isJson = request.headers.get("content-type")?.includes("json")
  const form = isJson ? {} : await readForm(request)
  const change = readLineForm(form)
  const answer = await changeLines(
    visit,
    isJson ? await request.json().catch(() => ({})) : { changes: [change] },
  )
  const reply: LinesReply = answer.ok
    ? { saved: { cart: answer.value.cart, readAt: Date.now() }, refusals: answer.value.refusals }
    : { refusals: [answer.refusal.message] }
  if (!wantsPage(request)) return Response.json(reply, { status: answer.ok ? 200 : answer.status })

  flash(visit, ...reply.refusals.map((message) => ({ kind: "error" as const, message })))
  if (reply.refusals.length === 0 && form.product) {
    if (change.action === "add")
      flash(visit, { kind: "success", message: addedMessage(form.product) })
    else if (!reply.saved?.cart.quantities[change.packId])
      flash(visit, { kind: "success", message: removedMessage(form.product) })
  }
  return redirectBack(request)
}
