import type { ReactNode } from "react"
import { redirect } from "react-router"
import { type Listing, writeListingQuery } from "#contracts/catalogue/listing"
import { loadListing } from "~/features/catalogue/catalogue.server"
import { categoryCrumbs } from "~/features/catalogue/crumbs"
import { Banner } from "~/features/catalogue/listing/banner"
import { Results } from "~/features/catalogue/listing/results"
import { ProductRow } from "~/features/catalogue/product-row"
import { ContentHits } from "~/features/search/content-hits"
import { asJson } from "~/lib/hand-over.server"
import { breadcrumbData, pageMeta } from "~/lib/meta"
import { listingPath, withQuery } from "~/lib/paths"
import { visitOf } from "~/lib/visit.server"
import { Breadcrumbs } from "~/ui/breadcrumbs"
import type { Route } from "./+types/listing"

/** Both /products/{category} and /search, which is the listing of everything. */
export async function loader({
  request,
  params,
  context,
}: Route.LoaderArgs): Promise<{ listing: Listing; isSearch: boolean }> {
  const url = new URL(request.url)
  const isSearch = /^\/search/i.test(url.pathname)
  const [visit, slug] = [visitOf(context), params.category ?? "all"]
  const listing = await loadListing(visit, slug, url.searchParams)
  const path = isSearch ? "/search" : listingPath(listing.slug)
  if (!isSearch && params.category !== listing.slug) throw redirect(path + url.search, 301)
  if (listing.query.page > listing.pageCount) {
    throw redirect(
      withQuery(path, writeListingQuery({ ...listing.query, page: listing.pageCount })),
    )
  }
  return asJson(context, { listing, isSearch })
}

function searchTitle({ query }: Listing): string {
  return query.q ? `Results for “${query.q}”` : "Search"
}

export const meta: Route.MetaFunction = ({ matches, loaderData }) => {
  const { listing, isSearch } = loaderData
  if (isSearch) return pageMeta(matches, { title: searchTitle(listing) })
  const { page } = listing.query
  return pageMeta(matches, {
    title: page > 1 ? `${listing.name}, page ${page}` : listing.name,
    description: listing.description,
    path: listingPath(listing.slug) + (page > 1 ? `?page=${page}` : ""),
    picture: listing.products[0]?.picture,
    structuredData: ({ origin }) => [breadcrumbData(origin, categoryCrumbs(listing.breadcrumb))],
  })
}

export default function ListingPage({ loaderData }: Route.ComponentProps): ReactNode {
  const { listing, isSearch } = loaderData
  const { breadcrumb, title, description, children } = listing
  return (
    <div className="page">
      {isSearch ? (
        <h1 className="page-title line-clamp-2 pt-6 pb-1 max-sm:text-2xl">
          {searchTitle(listing)}
        </h1>
      ) : (
        <>
          <Breadcrumbs crumbs={categoryCrumbs(breadcrumb)} />
          <Banner title={title} description={description} categories={children} />
        </>
      )}
      {isSearch && <ContentHits hits={listing.content ?? []} />}
      <Results key={listing.slug} listing={listing} isSearch={isSearch} />
      <ProductRow title="Recommended For You" products={listing.recommended} columns={4} />
    </div>
  )
}
