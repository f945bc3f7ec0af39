import type {
  AuthenticatedMedusaRequest,
  MedusaRequest,
  MedusaResponse,
} from "@medusajs/framework/http"
import { type RouteContract, searchParams } from "#contracts/common/route"
import { type InputOf, type ParamsOf, type ReplyOf, type Route, ROUTES } from "#contracts/routes"
import { parseOrRefuse } from "./refusal"
import { paramOf, searchParamsOf } from "./requests"

type RouteRequest<R extends Route> = AuthenticatedMedusaRequest & {
  params: ParamsOf<R>
  /** Checks the input, or refuses the request. Call it once the sender is known to be allowed. */
  input: () => InputOf<R>
}

type Handler<R extends Route> = (
  req: RouteRequest<R>,
  res: MedusaResponse,
) => ReplyOf<R> | Promise<ReplyOf<R>>

function sentWith(req: MedusaRequest, { input, takesFile }: RouteContract): unknown {
  if (input === searchParams) return searchParamsOf(req)
  return req.method === "POST" && !takesFile ? req.body : req.query
}

/** Makes the function that a route file exports, with the input and reply that the map gives it. */
export function handle<R extends Route>(
  route: R,
  handler: Handler<R>,
): (req: MedusaRequest, res: MedusaResponse) => Promise<void> {
  const contract: RouteContract = ROUTES[route]
  return async (req, res) => {
    for (const name of Object.keys(req.params)) req.params[name] = paramOf(req, name)
    const input = (): unknown =>
      contract.input && parseOrRefuse(contract.input, sentWith(req, contract))
    const reply = await handler(Object.assign(req, { input }) as RouteRequest<R>, res)
    if (!contract.givesFile) res.json(contract.reply ? reply : {})
  }
}
