import { redirect } from "react-router"
import { videoPath } from "~/features/videos/video-paths"
import { visitOf } from "~/lib/visit.server"
import type { Route } from "./+types/video-play"

export function loader({ params }: Route.LoaderArgs): Response {
  return redirect(videoPath(encodeURIComponent(params.id)))
}

export async function action({ params, context }: Route.ActionArgs): Promise<Response> {
  const answer = await visitOf(context).backend.write("POST /shop/videos/:id/plays", {
    id: params.id,
    input: { viewer: context.site.address },
  })
  return new Response(null, { status: answer.ok ? 204 : answer.status })
}
