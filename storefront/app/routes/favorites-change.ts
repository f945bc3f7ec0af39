import { redirect } from "react-router"
import { favouriteMessage } from "~/features/accounts/favourite-store"
import { flash, readForm, redirectBack } from "~/lib/forms.server"
import { wantsPage } from "~/lib/request.server"
import { visitOf } from "~/lib/visit.server"
import type { Route } from "./+types/favorites-change"

export function loader(): Response {
  return redirect("/favorites")
}

export async function action({ request, context }: Route.ActionArgs): Promise<Response> {
  const [visit, { add, remove = "", product }] = [visitOf(context), await readForm(request)]
  const answer = await visit.backend.write("POST /shop/account/favourites", {
    input: { productId: add ?? remove, wanted: Boolean(add) },
    neverRedirect: !wantsPage(request),
  })
  if (!wantsPage(request))
    return answer.ok
      ? Response.json({})
      : Response.json({ refusal: answer.refusal.message }, { status: answer.status })
  flash(
    visit,
    answer.ok
      ? { kind: "success", message: favouriteMessage(Boolean(add), product) }
      : { kind: "error", message: answer.refusal.message },
  )
  return redirectBack(request)
}
