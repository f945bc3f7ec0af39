import { redirect } from "react-router"
import { placePath } from "~/features/community/community-paths"
import { loadPlace } from "~/features/community/community.server"
import { visitOf } from "~/lib/visit.server"
import type { Route } from "./+types/community-post"

export { Redirecting as default } from "~/ui/redirecting"

export async function loader({ params, context }: Route.LoaderArgs): Promise<Response> {
  return redirect(placePath(await loadPlace(visitOf(context), params.id)))
}
