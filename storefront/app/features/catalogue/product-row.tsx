import clsx from "clsx"
import type { ReactNode } from "react"
import type { ProductCard as Product } from "#contracts/catalogue/product"
import { Section } from "~/ui/section"
import { ProductCard } from "./product-card"

interface ProductRowProps {
  title: string
  seeAll?: string
  products: Product[]
  columns?: 4 | 6
}

export function ProductRow({ title, seeAll, products, columns = 6 }: ProductRowProps): ReactNode {
  if (products.length === 0) return null
  return (
    <Section title={title} seeAll={seeAll}>
      <div
        className={clsx(
          "grid grid-cols-2 gap-3",
          columns === 6 ? "sm:grid-cols-3 lg:grid-cols-6" : "md:grid-cols-4",
        )}
      >
        {products.map((product) => (
          <ProductCard key={product.id} product={product} place={title} />
        ))}
      </div>
    </Section>
  )
}
