import type { ReactNode } from "react"
import type { Pack, ProductDetail } from "#contracts/catalogue/product"
import { formatPence } from "#contracts/common/money"
import { listingPath, packPath } from "~/lib/paths"
import { plural } from "~/lib/plural"
import { Link } from "~/ui/link"

interface SoldOutProps {
  product: ProductDetail
  /** How many other products are offered, further down the page. */
  alternatives: number
  /** The form that asks for an e-mail. */
  children: ReactNode
}

function OtherPack({ slug, pack }: { slug: string; pack: Pack }): ReactNode {
  return (
    <li>
      <Link to={packPath(slug, pack.id)} replace preventScrollReset className="link">
        {pack.clearing ? "A reduced pack" : (pack.size ?? "Another size")} is in stock, at{" "}
        {pack.weighed ? `${formatPence(pack.weighed.perKgPence)}/kg` : formatPence(pack.pricePence)}
      </Link>
    </li>
  )
}

/** What a shopper can do instead, beside the button that they cannot press. */
export function SoldOut({ product, alternatives, children }: SoldOutProps): ReactNode {
  const stocked = product.packs.filter(({ stock }) => stock !== 0)
  const shelf = product.breadcrumb.at(-1)
  return (
    <section id="sold-out" className="panel scroll-mt-[38vh] space-y-3">
      <h2 className="text-xl">
        {stocked.length > 0 ? "This size is sold out" : "Sold out for now"}
      </h2>
      <ul className="[&_a]:inline-block [&_a]:py-1">
        {stocked.map((pack) => (
          <OtherPack key={pack.id} slug={product.slug} pack={pack} />
        ))}
        <li>
          {alternatives > 0 ? (
            <a href="#alternatives" className="link">
              See {plural(alternatives, "similar product")} in stock
            </a>
          ) : (
            <Link to={listingPath(shelf?.slug ?? "all")} className="link">
              Browse {shelf?.name ?? "all products"}
            </Link>
          )}
        </li>
      </ul>
      {children}
    </section>
  )
}
