import { Button } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import type { CategoryRow } from "#contracts/catalogue/category-form"
import { Page } from "../../components/page"
import { EmptyState, QueryState } from "../../components/query-state"
import { useReply } from "../../lib/use-reply"
import { CategoryDialog } from "../../features/catalogue/category-dialog"
import { CategoryTable } from "../../features/catalogue/category-table"

export default function CategoriesPage(): ReactElement {
  const query = useReply("GET /admin/shop-categories", {})
  const [dialog, setDialog] = useState<{ category?: CategoryRow }>()
  return (
    <Page
      title="Categories"
      description="The shop's menu, in its order. A category lists its subcategories' products too."
      actions={
        <Button size="small" disabled={!query.data} onClick={() => setDialog({})}>
          Add Category
        </Button>
      }
    >
      <QueryState query={query} failureTitle="Failed to fetch categories">
        {(rows) =>
          rows.length === 0 ? (
            <EmptyState title="No categories yet" message="Add one to start the shop's menu." />
          ) : (
            <CategoryTable rows={rows} onEdit={(category) => setDialog({ category })} />
          )
        }
      </QueryState>
      {dialog && (
        <CategoryDialog {...dialog} rows={query.data ?? []} onClose={() => setDialog(undefined)} />
      )}
    </Page>
  )
}

export const handle = { breadcrumb: (): string => "Categories" }
