import { compile } from "html-to-text"
import type { ReactElement, ReactNode } from "react"
import type { MailMessage } from "#contracts/mail/message"
import type { ShopDetails } from "#contracts/settings/stored"
import { COLOURS, HEADING_FONT, TEXT_FONT } from "#platform/rules/look"
import { renderHtml } from "#platform/rules/render-html"
import { oneLine } from "./headers"
import { Link, SmallPrint, Table } from "./parts"

export interface Letterhead {
  shop: ShopDetails
  origin: string
}

interface Letter {
  subject: string
  title: string
  /** What an inbox shows beside the subject. */
  preview: string
  body: ReactNode
}

/** A part marked `data-text="skip"` is left out, and `data-text="amount"` follows its label. */
const toPlainText = compile({
  // Wrapping would break long links.
  wordwrap: false,
  selectors: [
    { selector: "img", format: "skip" },
    { selector: "[data-text=skip]", format: "skip" },
    { selector: "[data-text=amount]", format: "inlineSurround", options: { prefix: ": " } },
    { selector: "tr", format: "block", options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } },
    { selector: "a", options: { hideLinkHrefIfSameAsText: true, linkBrackets: ["<", ">"] } },
    { selector: "h1", options: { uppercase: false, leadingLineBreaks: 2 } },
    { selector: "h2", options: { leadingLineBreaks: 2, trailingLineBreaks: 1 } },
  ],
})

function Footer({ shop, origin }: Letterhead): ReactElement {
  const company = [shop.companyName || shop.name, shop.address.replace(/,?\s*\n\s*/g, ", ")]
  const numbers = [
    shop.companyNumber && `Company number ${shop.companyNumber}`,
    shop.vatNumber && `VAT number ${shop.vatNumber}`,
  ].filter(Boolean)
  return (
    <>
      <SmallPrint>
        Questions? {shop.supportEmail ? "Reply to this e-mail or " : "Please "}
        <Link href={`${origin}/contact`}>contact us</Link>.
        {shop.supportPhone && ` You can also call ${shop.supportPhone}.`}
      </SmallPrint>
      <SmallPrint>{company.filter(Boolean).join(", ")}</SmallPrint>
      {numbers.length > 0 && <SmallPrint>{numbers.join(" · ")}</SmallPrint>}
    </>
  )
}

function Sheet({ shop, origin, title, body }: Letterhead & Letter): ReactElement {
  const text = { fontFamily: TEXT_FONT, fontSize: 16, lineHeight: "24px", color: COLOURS.ink }
  const heading = { fontFamily: HEADING_FONT, lineHeight: "34px" }
  const band = { backgroundColor: COLOURS.green, borderBottom: `4px solid ${COLOURS.saffron}` }
  const card = { backgroundColor: COLOURS.card, border: `1px solid ${COLOURS.line}`, borderTop: 0 }
  return (
    <Table
      style={{
        maxWidth: 600,
        margin: "0 auto",
        textAlign: "left",
        wordBreak: "break-word",
        ...text,
      }}
    >
      <tr>
        <td style={{ padding: "18px 24px", borderRadius: "12px 12px 0 0", ...band }}>
          <a
            href={origin}
            style={{
              ...heading,
              fontSize: 24,
              fontWeight: 700,
              color: COLOURS.paper,
              textDecoration: "none",
            }}
          >
            {shop.name}
          </a>
        </td>
      </tr>
      <tr>
        <td style={{ padding: "28px 24px 12px", borderRadius: "0 0 12px 12px", ...card, ...text }}>
          <h1 style={{ ...heading, margin: "0 0 16px", fontSize: 28, fontWeight: 400 }}>{title}</h1>
          {body}
        </td>
      </tr>
      <tr>
        <td style={{ padding: "20px 24px", ...text }}>
          <Footer shop={shop} origin={origin} />
        </td>
      </tr>
    </Table>
  )
}

/** Every e-mail of the shop's: its letterhead around `body`, as HTML and as plain text. */
export function composeMail({ shop, origin }: Letterhead, letter: Letter): MailMessage {
  const subject = oneLine(letter.subject)
  const html = renderHtml(
    <html lang="en-GB">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="only light" />
        <title>{subject}</title>
      </head>
      <body style={{ margin: 0, backgroundColor: COLOURS.paper }}>
        <div data-text="skip" style={{ display: "none", maxHeight: 0, overflow: "hidden" }}>
          {letter.preview}
        </div>
        <Table style={{ backgroundColor: COLOURS.paper }}>
          <tr>
            <td align="center" style={{ padding: "16px 8px" }}>
              <Sheet shop={shop} origin={origin} {...letter} />
            </td>
          </tr>
        </Table>
      </body>
    </html>,
  )
  return { subject, html, text: toPlainText(html) }
}
