import { PAGE_PATH, successAddress } from "../payments/sessions"
import type { Session } from "../state/objects"
import type { Line, Payment } from "../state/store"
import { html, Markup } from "./markup"
import { STYLES } from "./styles"

const POUNDS = new Intl.NumberFormat("en-GB", { style: "currency", currency: "GBP" })

// Kept out of the formatted templates: the Content-Security-Policy holds a hash of the exact text.
const STYLE_ELEMENT = new Markup(`<style>${STYLES}</style>`)

export function paymentPage(
  { session, lines }: Payment,
  shopUrl: string,
  isDeclined: boolean,
): Markup {
  const total = formatPence(session.amount_total)
  const path = `${PAGE_PATH}/${session.id}`
  return frame(
    isDeclined ? "Card declined" : `Pay ${total}`,
    html`<main class="checkout">
      <div class="summary">
        <h1>Pay for your order</h1>
        <p class="amount">${total}</p>
        <table>
          <caption>
            Order summary
          </caption>
          <tbody>
            ${lines.map(lineRow)}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">Total</th>
              <td>${total}</td>
            </tr>
          </tfoot>
        </table>
      </div>
      <section class="card" id="payment" aria-labelledby="payment-heading">
        <h2 id="payment-heading">Demo payment</h2>
        ${isDeclined ? html`<p role="alert">Your card was declined.</p>` : ""}
        ${
          session.customer_email
            ? html`<dl>
                <dt>E-mail</dt>
                <dd>${session.customer_email}</dd>
              </dl>`
            : ""
        }
        <p>No card is needed. Choose how this payment turns out.</p>
        <form method="post" action="${path}/pay">
          <button class="button primary">Pay ${total}</button>
        </form>
        <form method="post" action="${path}/decline"><button class="button">Decline</button></form>
        <a class="leave" href="${session.cancel_url ?? shopUrl}">Cancel</a>
      </section>
    </main>`,
  )
}

export function paidPage(session: Session, shopUrl: string): Markup {
  return notice(
    "You have already paid",
    html`<p>This checkout is complete, and you will not be charged again.</p>
      <a class="button primary" href="${successAddress(session)}">View your order</a>
      <a class="leave" href="${shopUrl}">Back to the shop</a>`,
  )
}

export function expiredPage(session: Session, shopUrl: string): Markup {
  return notice(
    "This payment page has expired",
    html`<p>Nothing was charged here. Go back to the shop to check out again.</p>
      <a class="button primary" href="${session.cancel_url ?? shopUrl}">Back to the shop</a>`,
  )
}

export function unknownPage(shopUrl: string): Markup {
  return notice(
    "We cannot find this payment page",
    html`<p>The link may be incomplete. Go back to the shop to check out again.</p>
      <a class="button primary" href="${shopUrl}">Back to the shop</a>`,
  )
}

function lineRow({ name, description, quantity, amount }: Line): Markup {
  const details = [description, quantity > 1 && `${quantity} × ${formatPence(amount / quantity)}`]
  return html`<tr>
    <th scope="row">
      ${name} ${details.flatMap((text) => (text ? html`<small>${text}</small>` : []))}
    </th>
    <td>${formatPence(amount)}</td>
  </tr>`
}

function notice(heading: string, content: Markup): Markup {
  return frame(
    heading,
    html`<main>
      <div class="card">
        <h1>${heading}</h1>
        ${content}
      </div>
    </main>`,
  )
}

function frame(title: string, main: Markup): Markup {
  return html`<!doctype html>
    <html lang="en-GB">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>${title} · Demo checkout</title>
        <link rel="icon" href="data:," />
        ${STYLE_ELEMENT}
      </head>
      <body>
        <header>This is a demo checkout. No real payments will be processed.</header>
        ${main}
      </body>
    </html>`
}

function formatPence(pence: number): string {
  return POUNDS.format(pence / 100)
}
