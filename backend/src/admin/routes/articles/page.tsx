import { Badge, Button, Drawer } from "@medusajs/ui"
import { useQueryClient } from "@tanstack/react-query"
import { type ReactElement, useState } from "react"
import type { ArticleRow } from "#contracts/articles/article"
import { Page } from "../../components/page"
import { type Column, PagedTable } from "../../components/paged-table"
import type { AdminRoute } from "../../lib/request"
import { ArticleActions } from "../../features/articles/article-actions"
import { ArticleDialog } from "../../features/articles/article-dialog"
import { ArticlePreview } from "../../features/articles/article-preview"

function Title({ title, status, owner, file }: ArticleRow): ReactElement {
  return (
    <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
      <span className="text-ui-fg-base font-medium">{title}</span>
      {status !== "Published" && (
        <Badge size="2xsmall" color="blue">
          {status}
        </Badge>
      )}
      {file !== "none" && (
        <Badge size="2xsmall">{owner === "file" ? "From file" : "Edited here"}</Badge>
      )}
      {file === "changed" && (
        <Badge size="2xsmall" color="orange">
          File has changed
        </Badge>
      )}
    </div>
  )
}

const COLUMNS: Column<ArticleRow>[] = [
  { heading: "Title", cell: (article) => <Title {...article} /> },
  {
    heading: "Author",
    cell: ({ author }) => <span className="block max-w-56 truncate">{author}</span>,
    secondary: true,
  },
  { heading: "Region", cell: ({ region }) => region || "Global", secondary: true },
  { heading: "Date", cell: ({ date }) => date, secondary: true },
]

export default function ArticlesPage(): ReactElement {
  const [editing, setEditing] = useState<{ article?: ArticleRow }>()
  const [previewed, setPreviewed] = useState<ArticleRow>()
  const queryClient = useQueryClient()
  return (
    <Page
      title="Cultural Articles Management"
      description="Write articles here, or as files in content/articles. One that is edited here stops following its file."
      actions={
        <Button size="small" onClick={() => setEditing({})}>
          Add New Article
        </Button>
      }
    >
      <PagedTable
        route="GET /admin/articles"
        label="Articles"
        searchLabel="Search articles"
        columns={COLUMNS}
        rowActions={(article) => (
          <ArticleActions
            article={article}
            onEdit={() => setEditing({ article })}
            onPreview={() => setPreviewed(article)}
          />
        )}
        empty={{ title: "No articles found" }}
        noResults={{ title: "No articles found", message: "Try a different search." }}
      />
      {editing && (
        <ArticleDialog
          article={editing.article}
          onSaved={() =>
            queryClient.invalidateQueries({
              queryKey: ["GET /admin/articles" satisfies AdminRoute],
            })
          }
          onClose={() => setEditing(undefined)}
        />
      )}
      {previewed && (
        <Drawer open onOpenChange={() => setPreviewed(undefined)}>
          <Drawer.Content aria-describedby={undefined}>
            <Drawer.Header>
              <Drawer.Title>Article Preview</Drawer.Title>
            </Drawer.Header>
            <Drawer.Body tabIndex={0} className="overflow-y-auto p-0">
              <ArticlePreview article={previewed} />
            </Drawer.Body>
          </Drawer.Content>
        </Drawer>
      )}
    </Page>
  )
}

export const handle = { breadcrumb: (): string => "Articles" }
