import { type FormEvent, type ReactNode, useState } from "react"
import { Form, useSearchParams, useSubmit } from "react-router"
import type { ReplyOf } from "#contracts/routes"
import { JoiningPanel } from "~/features/additions/joining-panel"
import { CartNotices } from "~/features/cart/cart-notices"
import { type CartPageReply, clearCart, saveCartPage } from "~/features/cart/cart-page.server"
import { CartRow } from "~/features/cart/cart-row"
import { useCart } from "~/features/cart/cart-store"
import { EmptyCart } from "~/features/cart/empty-cart"
import { ParcelNotes } from "~/features/cart/parcel-notes"
import { ProceedBar } from "~/features/cart/proceed-bar"
import { PromoBox } from "~/features/cart/promo-box"
import { guardSecondTap } from "~/features/cart/second-tap"
import { SubstituteChoices } from "~/features/cart/substitute-choices"
import { useFreshTotals } from "~/features/cart/use-fresh-totals"
import { useRowPresses } from "~/features/cart/use-row-presses"
import { useSaveForm } from "~/features/cart/use-save-form"
import { WeighedNote } from "~/features/cart/weighed-note"
import { DeliveryChoices } from "~/features/delivery/delivery-choices"
import { DeliveryTotals } from "~/features/delivery/delivery-totals"
import { FreeDeliveryProgress } from "~/features/delivery/free-delivery-progress"
import { dependsOnPostcode } from "~/features/delivery/offer"
import { PostcodeBox } from "~/features/delivery/postcode-box"
import { CartMeals } from "~/features/recipes/cart-meals"
import { pantryParams } from "~/features/recipes/pantry.server"
import { readForm } from "~/lib/forms.server"
import { wantsPage } from "~/lib/request.server"
import { asJson } from "~/lib/hand-over.server"
import { pageMeta } from "~/lib/meta"
import { plural } from "~/lib/plural"
import { reloadAfterRefusal } from "~/lib/revalidation"
import { visitOf } from "~/lib/visit.server"
import { ConfirmButton } from "~/ui/confirm-button"
import type { Route } from "./+types/cart"

export async function loader({
  context,
}: Route.LoaderArgs): Promise<ReplyOf<"GET /shop/cart/page">> {
  const visit = visitOf(context)
  const input = pantryParams(visit)
  return asJson(context, await visit.backend.read("GET /shop/cart/page", { input }))
}

export async function action({ request, context }: Route.ActionArgs): Promise<CartPageReply> {
  const [visit, form] = [visitOf(context), await readForm(request)]
  return form.intent === "clear" ? clearCart(visit) : saveCartPage(visit, form, wantsPage(request))
}

export const shouldRevalidate = reloadAfterRefusal

export const meta: Route.MetaFunction = ({ matches }) => pageMeta(matches, { title: "Your Cart" })

const CLEARING = {
  title: "Clear Cart",
  question: "Are you sure you want to remove everything from your cart?",
  yes: "Remove all",
}

// From here the `long-cart:` styles tighten the page, so that 30 lines fit four phone screens.
const LONG_FROM_LINES = 7

export default function Cart({
  loaderData: cart,
  actionData: problem,
}: Route.ComponentProps): ReactNode {
  const stale = useFreshTotals()
  const { count } = useCart()
  const { form, save } = useSaveForm()
  const submit = useSubmit()
  const pressRow = useRowPresses(cart.lines)
  const [params] = useSearchParams()
  // Decided once, or removing a line could move all the others.
  const [long] = useState(cart.lines.length >= LONG_FROM_LINES)

  const onSubmit = (event: FormEvent): void => {
    const button = (event.nativeEvent as SubmitEvent).submitter as HTMLButtonElement | null
    if (button && pressRow(button)) event.preventDefault()
    if (button?.value !== "checkout") return
    // Unlike the other buttons it leads to a new page, which starts at its top and can be left by Back.
    event.preventDefault()
    void submit(button)
  }

  if (cart.lines.length === 0 || count === 0) return <EmptyCart notices={cart.notices} />
  return (
    <div data-long-cart={long || undefined} className="page pt-6 long-cart:-mb-14 long-cart:pt-1">
      <div className="mb-4 flex items-baseline gap-3 long-cart:mb-0">
        <h1 className="page-title long-cart:text-2xl">Your Cart</h1>
        <p className="text-muted">{plural(count, "item")}</p>
        <Form method="post" replace className="ml-auto">
          <ConfirmButton name="intent" value="clear" asks={CLEARING} className="link py-2 text-sm">
            Clear cart
          </ConfirmButton>
        </Form>
      </div>
      <CartNotices notices={cart.notices} cartFormId="cart" />
      <Form
        id="cart"
        ref={form}
        method="post"
        action="/cart"
        replace
        preventScrollReset
        className="two-columns long-cart:gap-2"
        onClick={guardSecondTap}
        onSubmit={onSubmit}
      >
        {/* Enter presses a form's first button, which would otherwise be a row's minus. */}
        <button name="intent" value="enter" hidden />
        <div className="space-y-4 long-cart:space-y-2">
          {cart.addition && <JoiningPanel cart={cart} addition={cart.addition} />}
          <ul
            aria-label="Items"
            className="divide-y rounded-2xl border bg-white long-cart:-mx-4 long-cart:rounded-none long-cart:border-x-0"
          >
            {cart.lines.map((line) => (
              <CartRow key={line.packId} line={line} />
            ))}
          </ul>
          <SubstituteChoices cart={cart} save={save} />
          {!cart.addition && (
            <>
              <FreeDeliveryProgress cart={cart} stale={stale} />
              <DeliveryChoices cart={cart} save={save}>
                {(dependsOnPostcode(cart) || cart.area) && (
                  <PostcodeBox cart={cart} refused={problem?.postcode} />
                )}
              </DeliveryChoices>
            </>
          )}
        </div>
        <div className="sm:space-y-4 lg:sticky lg:top-24">
          <section
            id="order-summary"
            className="panel space-y-4 long-cart:space-y-1.5 long-cart:px-3 long-cart:py-2"
          >
            <h2 className="text-xl long-cart:text-lg/6">Order Summary</h2>
            <PromoBox
              codes={cart.codes}
              refused={problem?.code}
              typed={problem?.typedCode ?? params.get("code") ?? undefined}
            />
            <DeliveryTotals cart={cart} stale={stale} />
            <WeighedNote lines={cart.lines} />
            <ParcelNotes cart={cart} />
          </section>
          <ProceedBar cart={cart} stale={stale} refusal={problem?.refusal?.message} />
        </div>
      </Form>
      <CartMeals meals={cart.meals} />
    </div>
  )
}
