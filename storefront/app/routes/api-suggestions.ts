import { readListingQuery } from "#contracts/catalogue/listing"
import { loadSuggestions } from "~/features/catalogue/catalogue.server"
import { visitOf } from "~/lib/visit.server"
import type { Route } from "./+types/api-suggestions"

export async function loader({ request, context }: Route.LoaderArgs): Promise<Response> {
  const params = new URL(request.url).searchParams
  return Response.json({
    ...(await loadSuggestions(visitOf(context), params)),
    words: readListingQuery(params).q,
  })
}
