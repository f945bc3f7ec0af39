import type { ReactNode } from "react"
import type { BlockComponent, InlineComponent } from "@contracts/rich-text"
import { CookieChoice } from "~/features/consent/cookie-notice"
import { useRootData } from "~/lib/root-data"
import { Facts } from "~/ui/facts"
import { Link } from "~/ui/link"
import { ContactDetails } from "./contact-details"
import { DeliveryOptions, FreeDeliveryRules } from "./delivery-terms"

function ContactPanel(): ReactNode {
  const { supportEmail, supportPhone } = useRootData().shop
  return (
    <div className="panel">
      {!supportEmail && !supportPhone && (
        <p className="mb-2">Our phone number and e-mail address have not been published yet.</p>
      )}
      <ContactDetails />
    </div>
  )
}

function CompanyDetails(): ReactNode {
  const { shop } = useRootData()
  const facts = {
    "Trading name": shop.name,
    Company: shop.companyName,
    "Company number": shop.companyNumber,
    "VAT number": shop.vatNumber,
    Address: shop.address,
  }
  return <Facts facts={facts} className="panel" />
}

export const BLOCK_COMPONENTS: Record<
  BlockComponent["name"],
  (props: { children: ReactNode }) => ReactNode
> = {
  DeliveryOptions,
  FreeDeliveryRules,
  CookieChoice,
  CompanyDetails,
  ContactDetails: ContactPanel,
  Callout: ({ children }) => (
    <div className="space-y-3 rounded-2xl border-l-4 border-saffron bg-butter p-5">{children}</div>
  ),
}

const DETAILS = {
  ShopName: "name",
  SupportEmail: "supportEmail",
  SupportPhone: "supportPhone",
  SupportHours: "supportHours",
} as const

export function ShopDetail({ name }: Pick<InlineComponent, "name">): ReactNode {
  return (
    useRootData().shop[DETAILS[name]] || (
      <Link to="/contact" className="link">
        our contact page
      </Link>
    )
  )
}
