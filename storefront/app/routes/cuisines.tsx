import clsx from "clsx"
import type { ReactNode } from "react"
import type { Cuisine } from "#contracts/catalogue/pages"
import { pageMeta } from "~/lib/meta"
import { listingPath } from "~/lib/paths"
import { plural } from "~/lib/plural"
import { visitOf } from "~/lib/visit.server"
import { EmptyState } from "~/ui/empty-state"
import { Link } from "~/ui/link"
import { Picture } from "~/ui/picture"
import { tintAt } from "~/ui/tints"
import type { Route } from "./+types/cuisines"

const DESCRIPTION = "Sauces, staples and snacks, gathered by the kitchen they come from."

export function loader({ context }: Route.LoaderArgs): Promise<Cuisine[]> {
  return visitOf(context).backend.read("GET /shop/cuisines")
}

export const meta: Route.MetaFunction = ({ matches }) =>
  pageMeta(matches, { title: "Cuisines", description: DESCRIPTION, path: "/cuisines" })

export default function Cuisines({ loaderData: cuisines }: Route.ComponentProps): ReactNode {
  return (
    <div className="page pt-8">
      <h1 className="page-title">Cuisines</h1>
      <p className="mt-2 text-muted">{DESCRIPTION}</p>
      {cuisines.length === 0 && <EmptyState title="We're working on adding more products" />}
      <div className="mt-6 grid gap-4 sm:grid-cols-2 lg:grid-cols-3">
        {cuisines.map(({ slug, name, count, pictures }, index) => (
          <Link
            key={slug}
            to={listingPath(slug)}
            className={clsx("rounded-3xl p-6 transition-shadow hover:shadow-lift", tintAt(index))}
          >
            <h2 className="text-2xl">{name}</h2>
            <p className="text-sm text-muted">{plural(count, "product")}</p>
            <div className="mt-3 grid grid-cols-3 gap-1">
              {pictures.map((picture) => (
                <Picture
                  key={picture}
                  picture={picture}
                  width={160}
                  sizes="128px"
                  className="aspect-square w-full rounded-xl"
                />
              ))}
            </div>
          </Link>
        ))}
      </div>
    </div>
  )
}
