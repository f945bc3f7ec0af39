import type { ReactNode } from "react"
import { ListAdded } from "~/features/shopping-list/list-added"
import { ListForm } from "~/features/shopping-list/list-form"
import { MatchesForm } from "~/features/shopping-list/matches-form"
import { MissingItems } from "~/features/shopping-list/missing-items"
import {
  type Added,
  addPicks,
  type ListPage,
  loadList,
  openList,
} from "~/features/shopping-list/shopping-list.server"
import type { FormReply } from "~/lib/form-reply"
import { readForm, type Reply } from "~/lib/forms.server"
import { pageMeta } from "~/lib/meta"
import { plural } from "~/lib/plural"
import { useSubmitting } from "~/lib/use-submitting"
import { visitOf } from "~/lib/visit.server"
import type { Route } from "./+types/list"

const TITLE = "Shop from a list"

export function loader({ request, context }: Route.LoaderArgs): Promise<ListPage> {
  return loadList(visitOf(context), request.url)
}

export async function action({
  request,
  context,
}: Route.ActionArgs): Promise<Response | Added | Reply<FormReply>> {
  const form = await readForm(request)
  return form.intent === "find" ? openList(form) : addPicks(visitOf(context), form)
}

export const meta: Route.MetaFunction = ({ matches, location }) =>
  pageMeta(matches, { title: TITLE, path: location.search ? undefined : "/list" })

export default function List({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { text, matched, problem } = loaderData
  const { found = [], missing = [] } = matched ?? {}
  const reply = actionData && "message" in actionData ? actionData : undefined

  // The reply comes before the header's new count does.
  const adding = useSubmitting("add")
  if (actionData && "leftOut" in actionData && !adding) {
    const rest = [...actionData.leftOut, ...missing.map(({ typed }) => typed)]
    return (
      <div className="page max-w-2xl space-y-6 pt-6">
        <h1 className="page-title">{TITLE}</h1>
        <ListAdded added={actionData} />
        <ListForm
          label={rest.length > 0 ? "Still on your list" : "Anything else?"}
          text={rest.join("\n")}
        />
      </div>
    )
  }

  const error = reply?.fields.text ?? problem
  const form = <ListForm label="Your list" text={reply?.typed.text ?? text} error={error} />
  if (found.length === 0) {
    return (
      <div className="page max-w-2xl space-y-4 pt-6">
        <h1 className="page-title">{TITLE}</h1>
        <MissingItems missing={missing} />
        {form}
      </div>
    )
  }
  return (
    <div key={text} className="page space-y-3 pt-6">
      <h1 className="page-title">{TITLE}</h1>
      <details open={Boolean(error)} className="max-w-2xl">
        <summary className="w-fit list-none py-1.5 text-muted">
          {`Matches for ${found.length} of ${plural(found.length + missing.length, "line")}. `}
          <span className="link">Edit your list</span>
        </summary>
        {form}
      </details>
      <MissingItems missing={missing} />
      <MatchesForm found={found} reply={error ? undefined : reply} />
    </div>
  )
}
