import type { ProductDetail } from "#contracts/catalogue/product"
import { pictureUrl } from "#contracts/common/pictures"
import { MAX_STARS, type Review } from "#contracts/reviews/review"
import { productPath } from "~/lib/paths"

function reviewData({ rating }: ProductDetail, reviews: Review[]): object {
  if (!rating) return {}
  return {
    aggregateRating: {
      "@type": "AggregateRating",
      ratingValue: rating.average,
      reviewCount: rating.count,
      bestRating: MAX_STARS,
    },
    review: reviews.map(({ author, stars, text, postedAt }) => ({
      "@type": "Review",
      author: { "@type": "Person", name: author },
      datePublished: postedAt,
      reviewBody: text || undefined,
      reviewRating: { "@type": "Rating", ratingValue: stars, bestRating: MAX_STARS },
    })),
  }
}

export function productData(origin: string, product: ProductDetail, reviews: Review[]): object {
  const url = origin + productPath(product.slug)
  return {
    "@type": "Product",
    name: product.name,
    alternateName: product.nativeName ?? undefined,
    description: product.description,
    url,
    sku: product.pack.sku ?? undefined,
    image: product.pictures.map((picture) => origin + pictureUrl(picture, 1200)),
    brand: product.brands[0] && { "@type": "Brand", name: product.brands[0] },
    ...reviewData(product, reviews),
    offers: product.packs.map(({ id, sku, size, pricePence, stock, weighed }) => ({
      "@type": "Offer",
      name: size ?? undefined,
      sku: sku ?? undefined,
      url: product.packs.length > 1 ? `${url}?size=${id}` : url,
      price: (pricePence / 100).toFixed(2),
      priceCurrency: "GBP",
      // The offer's own price is what the checkout takes, which for weighed goods is their ceiling.
      priceSpecification: weighed && {
        "@type": "UnitPriceSpecification",
        price: (weighed.perKgPence / 100).toFixed(2),
        priceCurrency: "GBP",
        referenceQuantity: { "@type": "QuantitativeValue", value: 1, unitCode: "KGM" },
      },
      availability: `https://schema.org/${stock === 0 ? "OutOfStock" : "InStock"}`,
    })),
  }
}
