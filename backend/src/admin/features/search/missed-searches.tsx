import { Button } from "@medusajs/ui"
import type { ReactElement } from "react"
import type { MissedSearchRow } from "#contracts/search/missed-search"
import { Panel } from "../../components/page"
import { type Column, PagedTable } from "../../components/paged-table"
import { formatTime } from "../../lib/format"
import { request } from "../../lib/request"
import { useAction } from "../../lib/use-action"

const COLUMNS: Column<MissedSearchRow>[] = [
  { heading: "Words", cell: ({ words }) => words },
  { heading: "Searches", cell: ({ searches }) => searches.toLocaleString("en-GB") },
  {
    heading: "Last searched",
    cell: ({ lastSearchedAt }) => formatTime(lastSearchedAt),
    secondary: true,
  },
]

function DismissButton({ words }: { words: string }): ReactElement {
  const { mutate, isPending } = useAction({
    run: () => request("DELETE /admin/missed-searches", { input: { words } }),
    successMessage: "Search dismissed",
    refreshes: "GET /admin/missed-searches",
  })
  return (
    <Button
      size="small"
      variant="secondary"
      aria-label={`Dismiss ${words}`}
      isLoading={isPending}
      onClick={() => mutate()}
    >
      Dismiss
    </Button>
  )
}

export function MissedSearches(): ReactElement {
  return (
    <Panel
      title="Searches that found nothing"
      description="The most frequent come first. Add a synonym or stock the product, then dismiss the search. It comes back if it finds nothing again."
    >
      <PagedTable
        route="GET /admin/missed-searches"
        label="Searches that found nothing"
        columns={COLUMNS}
        rowKey={({ words }) => words}
        rowActions={({ words }) => <DismissButton words={words} />}
        empty={{
          title: "Nothing to look into",
          message: "When a shopper's search finds nothing, its words are listed here.",
        }}
      />
    </Panel>
  )
}
