import { loadChat } from "~/features/live/live.server"
import { visitOf } from "~/lib/visit.server"
import type { Route } from "./+types/live-chat"

export async function loader({ request, params, context }: Route.LoaderArgs): Promise<Response> {
  const after = new URL(request.url).searchParams.get("after") ?? ""
  return Response.json(await loadChat(visitOf(context), params.id, after))
}
