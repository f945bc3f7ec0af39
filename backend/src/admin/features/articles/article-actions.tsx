import { EllipsisHorizontal } from "@medusajs/icons"
import { DropdownMenu, IconButton } from "@medusajs/ui"
import type { ReactElement } from "react"
import type { ArticleRow } from "#contracts/articles/article"
import { failedToDelete } from "../../components/delete-button"
import { download, request } from "../../lib/request"
import { useAction } from "../../lib/use-action"

interface ArticleActionsProps {
  article: ArticleRow
  onEdit: () => void
  onPreview: () => void
}

export function ArticleActions({ article, onEdit, onPreview }: ArticleActionsProps): ReactElement {
  const { id, title, slug, owner, file, status } = article

  const note = file === "none" ? "" : " Its file will not bring it back."
  const saveFile = useAction({ run: () => download("GET /admin/articles/:id/file", { id }) })
  const revert = useAction({
    run: () => request("POST /admin/articles/:id/revert", { id }),
    successMessage: "The article follows its file again",
    question: {
      title: "Revert to file?",
      description: `content/articles/${slug}.mdx will replace what was written here.`,
      confirmText: "Revert",
    },
    refreshes: "GET /admin/articles",
  })
  const remove = useAction({
    run: () => request("DELETE /admin/articles/:id", { id }).catch(failedToDelete("article")),
    successMessage: "Article deleted successfully",
    question: {
      title: `Delete ${title}?`,
      description: `Are you sure you want to delete this article?${note}`,
      confirmText: "Delete",
    },
    refreshes: "GET /admin/articles",
  })

  return (
    <DropdownMenu modal={false}>
      <DropdownMenu.Trigger asChild>
        <IconButton size="small" variant="transparent" aria-label={`Actions for ${title}`}>
          <EllipsisHorizontal />
        </IconButton>
      </DropdownMenu.Trigger>
      <DropdownMenu.Content>
        <DropdownMenu.Item onSelect={onEdit}>Edit</DropdownMenu.Item>
        <DropdownMenu.Item onSelect={onPreview}>Preview</DropdownMenu.Item>
        {status === "Published" && (
          <DropdownMenu.Item asChild>
            <a href={`/article/${slug}`} target="_blank" rel="noreferrer">
              View in the shop
            </a>
          </DropdownMenu.Item>
        )}
        <DropdownMenu.Item onSelect={saveFile.mutate}>Download MDX</DropdownMenu.Item>
        {owner === "admin" && file !== "none" && (
          <DropdownMenu.Item onSelect={revert.mutate}>Revert to file</DropdownMenu.Item>
        )}
        <DropdownMenu.Separator />
        <DropdownMenu.Item onSelect={remove.mutate}>Delete</DropdownMenu.Item>
      </DropdownMenu.Content>
    </DropdownMenu>
  )
}
