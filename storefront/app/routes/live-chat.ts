import { visitOf } from "~/lib/visit.server"
import type { Route } from "./+types/live-chat"

export async function loader({ request, params, context }: Route.LoaderArgs): Promise<Response> {
  const after = new URL(request.url).searchParams.get("after") ?? ""
  return Response.json(
    await visitOf(context).backend.read("GET /shop/live-sessions/:id/chat", {
      id: params.id,
      input: { after },
    }),
  )
}
