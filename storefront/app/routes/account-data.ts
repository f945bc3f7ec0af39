import { visitOf } from "~/lib/visit.server"
import type { Route } from "./+types/account-data"

export async function loader({ context }: Route.LoaderArgs): Promise<Response> {
  const headers = {
    "content-type": "application/json; charset=utf-8",
    "content-disposition": 'attachment; filename="my-data.json"',
  }
  return new Response(
    JSON.stringify(await visitOf(context).backend.read("GET /shop/account/data"), null, 2),
    {
      headers,
    },
  )
}
