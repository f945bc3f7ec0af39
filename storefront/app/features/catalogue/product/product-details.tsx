import type { ReactNode } from "react"
import type { Pack, ProductDetail } from "#contracts/catalogue/product"
import { DeliveryOptions } from "~/features/content/delivery-terms"
import { useRootData } from "~/lib/root-data"
import { Facts } from "~/ui/facts"
import { Link } from "~/ui/link"
import { Tabs } from "~/ui/tabs"

function Details({ product, pack }: { product: ProductDetail; pack: Pack }): ReactNode {
  const { label } = product
  const { vatNumber } = useRootData().shop
  const facts = {
    Brand: product.brands.join(", "),
    Cuisine: product.cuisine,
    [label ? "Net quantity" : "Size"]: pack.size,
    ...label?.facts,
    "Product code": pack.sku,
    VAT: vatNumber && (product.zeroRated ? "Zero-rated" : "Included in the price"),
  }
  return (
    <div className="grid gap-x-12 gap-y-6 md:grid-cols-[3fr_2fr]">
      <div className="min-w-0 space-y-5">
        <h2 className="sr-only">Details</h2>
        {product.description && (
          <p className="leading-relaxed whitespace-pre-line">{product.description}</p>
        )}
        {product.ingredients.length > 0 && (
          <div>
            <h3 className="mb-1 font-semibold">Ingredients</h3>
            <ul className="text-muted *:inline *:not-last:after:content-[',_']">
              {product.ingredients.map((ingredient) => (
                <li key={ingredient}>
                  {ingredient.split("**").map((words, index) =>
                    index % 2 ? (
                      <b key={index} className="text-ink">
                        {words}
                      </b>
                    ) : (
                      words
                    ),
                  )}
                </li>
              ))}
            </ul>
          </div>
        )}
        {label?.sections.map(({ title, rows }) => (
          <div key={title} className="rounded-2xl border bg-white p-4">
            <h3 className="mb-3 font-semibold">{title}</h3>
            <Facts facts={rows} />
          </div>
        ))}
        {label && (
          <p className="text-sm text-muted">
            {label.note}{" "}
            <Link to="/allergens" className="link">
              Set your allergens
            </Link>
          </p>
        )}
      </div>
      <Facts facts={facts} />
    </div>
  )
}

export function ProductDetails({
  product,
  pack,
}: {
  product: ProductDetail
  pack: Pack
}): ReactNode {
  return (
    <Tabs
      label="About this product"
      tabs={{ Details: <Details product={product} pack={pack} />, Delivery: <DeliveryOptions /> }}
    />
  )
}
