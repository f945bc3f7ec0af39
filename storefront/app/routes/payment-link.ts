import { redirect } from "react-router"
import { visitOf } from "~/lib/visit.server"
import type { Route } from "./+types/payment-link"

/** The address that "Copy payment link" gives on Medusa's page for an order. */
export async function loader({ params: { id }, context }: Route.LoaderArgs): Promise<Response> {
  const { path } = await visitOf(context).backend.read("GET /shop/payment-links/:id", { id })
  return redirect(path)
}

// With a page of its own, a link that leads nowhere gets the shop's error page.
export default function PaymentLink(): null {
  return null
}
