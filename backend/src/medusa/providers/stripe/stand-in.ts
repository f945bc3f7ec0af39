import { environment } from "#platform/environment"

/** Presses Pay on one of the stand-in's pages, as a shopper would. Stripe itself has no such address. */
export async function payOnStandIn(pageId: string): Promise<void> {
  const page = `http://127.0.0.1:${environment().STRIPE_STAND_IN_PORT}/demo-payment/${pageId}`
  const { status } = await fetch(`${page}/pay`, {
    method: "POST",
    redirect: "manual",
    signal: AbortSignal.timeout(10_000),
  })
  if (status !== 303) throw new Error(`The demo payment page answered ${status}`)
}
