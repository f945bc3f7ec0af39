import { Clock, Mail, Phone } from "lucide-react"
import type { ReactNode } from "react"
import type { ShopDetails } from "#contracts/settings/stored"

export function ContactDetails({ shop }: { shop: ShopDetails }): ReactNode {
  const { supportEmail, supportPhone, supportHours } = shop
  return (
    <address className="grid justify-items-start gap-1 not-italic *:flex *:items-center *:gap-2.5 *:py-1 *:wrap-anywhere [&_svg]:shrink-0">
      {supportPhone && (
        <a href={`tel:${supportPhone.replace(/\(0\)|[^\d+]/g, "")}`} className="hover:underline">
          <Phone size={16} /> {supportPhone}
        </a>
      )}
      {supportEmail && (
        <a href={`mailto:${supportEmail}`} className="hover:underline">
          <Mail size={16} /> {supportEmail}
        </a>
      )}
      {supportHours && (
        <p>
          <Clock size={16} /> {supportHours}
        </p>
      )}
    </address>
  )
}
