import type { ReactNode } from "react"
import type { HomePage } from "#contracts/site/home"
import { HomeSection } from "~/features/site/home-section"
import { asJson } from "~/lib/hand-over.server"
import { pageMeta, rootOf } from "~/lib/meta"
import { useLeadsSomewhere, useRootData } from "~/lib/root-data"
import { visitOf } from "~/lib/visit.server"
import { EmptyState } from "~/ui/empty-state"
import type { Route } from "./+types/home"

export async function loader({ context }: Route.LoaderArgs): Promise<HomePage> {
  return asJson(context, await visitOf(context).backend.read("GET /shop/home"))
}

export const meta: Route.MetaFunction = ({ matches }) =>
  pageMeta(matches, {
    title: rootOf(matches)?.shop.name ?? "",
    path: "/",
    structuredData: ({ shop, origin, look }) => [
      {
        "@type": "OnlineStore",
        name: shop.name,
        url: origin,
        logo: origin + look.logo,
        sameAs: Object.values(shop.social).filter(Boolean),
      },
    ],
  })

export default function Home({ loaderData: home }: Route.ComponentProps): ReactNode {
  const { shop } = useRootData()
  const hasProducts = useLeadsSomewhere("/products/all")
  return (
    <div className="page">
      <h1 className="sr-only">{shop.name}</h1>
      {!hasProducts && (
        <EmptyState
          picture="basket"
          title="We are stocking the shelves"
          text="Nothing is on sale just yet. Please come back soon."
        />
      )}
      {home.sections.map((section) => (
        <HomeSection key={section.id} section={section} />
      ))}
    </div>
  )
}
