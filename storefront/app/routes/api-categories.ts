import { visitOf } from "~/lib/visit.server"
import type { Route } from "./+types/api-categories"

export async function loader({ context }: Route.LoaderArgs): Promise<Response> {
  return Response.json(await visitOf(context).backend.read("GET /shop/categories"))
}
