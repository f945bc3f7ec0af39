import type { ReactNode } from "react"
import { data, Form } from "react-router"
import type { CartView } from "#contracts/cart/cart"
import { CartNotices } from "~/features/cart/cart-notices"
import { CartRow } from "~/features/cart/cart-row"
import { useCart } from "~/features/cart/cart-store"
import { type FormProblem, saveChoices, toProblem } from "~/features/cart/choices.server"
import { DeliveryChoices } from "~/features/cart/delivery-choices"
import { EmptyCart } from "~/features/cart/empty-cart"
import { FreeDeliveryProgress } from "~/features/cart/free-delivery-progress"
import { ParcelNotes } from "~/features/cart/parcel-notes"
import { PromoBox } from "~/features/cart/promo-box"
import { Totals } from "~/features/cart/totals"
import { useFreshTotals } from "~/features/cart/use-fresh-totals"
import { useSaveForm } from "~/features/cart/use-save-form"
import { readForm, type Reply } from "~/lib/forms.server"
import { pageMeta } from "~/lib/meta"
import { plural } from "~/lib/plural"
import { reloadAfterRefusal } from "~/lib/revalidation"
import { visitOf } from "~/lib/visit.server"
import { Alert } from "~/ui/alert"
import { ConfirmButton } from "~/ui/confirm-button"
import { Link } from "~/ui/link"
import type { Route } from "./+types/cart"

export function loader({ context }: Route.LoaderArgs): Promise<CartView> {
  return visitOf(context).backend.read("GET /shop/cart")
}

export async function action({ request, context }: Route.ActionArgs): Promise<Reply<FormProblem>> {
  const [visit, form] = [visitOf(context), await readForm(request)]
  const cleared = form.intent === "clear" && (await visit.backend.write("POST /shop/cart/clear"))
  const outcome = cleared
    ? cleared.ok
      ? cleared
      : toProblem(cleared)
    : await saveChoices(visit, form)
  return outcome.ok ? data({}) : data(outcome.problem, outcome.status)
}

export const shouldRevalidate = reloadAfterRefusal

export const meta: Route.MetaFunction = ({ matches }) => pageMeta(matches, { title: "Your Cart" })

const CLEARING = {
  title: "Clear Cart",
  question: "Are you sure you want to remove everything from your cart?",
  yes: "Remove all",
}

export default function Cart({
  loaderData: cart,
  actionData: problem,
}: Route.ComponentProps): ReactNode {
  const stale = useFreshTotals()
  const { count } = useCart()
  const { form, save } = useSaveForm()
  if (cart.lines.length === 0 || count === 0) return <EmptyCart notices={cart.notices} />
  return (
    <div className="page pt-6">
      <div className="mb-4 flex items-baseline gap-3">
        <h1 className="page-title">Your Cart</h1>
        <p className="text-muted">{plural(count, "item")}</p>
        <Form method="post" replace className="ml-auto">
          <ConfirmButton name="intent" value="clear" asks={CLEARING} className="link py-2 text-sm">
            Clear cart
          </ConfirmButton>
        </Form>
      </div>
      <CartNotices notices={cart.notices} />
      <div className="two-columns lg:grid-rows-[auto_1fr] lg:gap-y-4">
        <ul aria-label="Items" className="panel divide-y">
          {cart.lines.map((line) => (
            <CartRow key={line.packId} line={line} />
          ))}
        </ul>
        <Form ref={form} method="post" replace preventScrollReset className="contents">
          <button name="intent" value="applyCode" hidden />
          <div className="space-y-4 lg:col-start-1">
            {problem?.refusal && <Alert kind="error">{problem.refusal.message}</Alert>}
            <FreeDeliveryProgress cart={cart} />
            <DeliveryChoices cart={cart} save={save} />
          </div>
          <section className="panel space-y-4 lg:sticky lg:top-24 lg:col-start-2 lg:row-span-2 lg:row-start-1">
            <h2 className="text-xl">Order Summary</h2>
            <PromoBox codes={cart.codes} refused={problem?.code} />
            <Totals breakdown={cart.breakdown} stale={stale} />
            <Link to="/checkout" className="button button-red min-h-12 w-full">
              Proceed to Checkout
            </Link>
            <ParcelNotes cart={cart} />
          </section>
        </Form>
      </div>
    </div>
  )
}
