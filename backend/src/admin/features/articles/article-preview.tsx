import { Badge, Heading, Hint, Text } from "@medusajs/ui"
import { keepPreviousData, useQuery } from "@tanstack/react-query"
import type { ReactElement } from "react"
import type { ArticleForm } from "#contracts/articles/article"
import { splitTags } from "#contracts/common/tags"
import { PicturePreview } from "../../components/picture-preview"
import { request } from "../../lib/request"
import { previewText } from "./preview-text"

const TYPING_PAUSE_MS = 300

export function ArticlePreview({
  article,
}: {
  article: Omit<ArticleForm, "takeOver">
}): ReactElement {
  const { title, author, region, summary, image, tags, content } = article
  const { data, error } = useQuery({
    queryKey: ["article-preview", content],
    queryFn: async ({ signal }) => {
      // The next keystroke aborts the signal, and the request is then never sent.
      await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS))
      return request("POST /admin/article-preview", { input: { content }, signal })
    },
    placeholderData: keepPreviousData,
    gcTime: 0,
  })
  const problem = error?.message ?? data?.problem
  const facts = [
    author && `By ${author}`,
    region || "Global",
    data && !problem && `${data.readingMinutes} min read`,
  ]
  return (
    <section aria-label="Preview" className="txt-medium space-y-3 p-6 [overflow-wrap:anywhere]">
      <PicturePreview address={image} className="h-48 rounded-lg" />
      <Heading level="h2" className="txt-xlarge-plus">
        {title || "Untitled"}
      </Heading>
      <Text size="small" className="text-ui-fg-subtle">
        {facts.filter(Boolean).join(" · ")}
      </Text>
      {summary && <p className="italic">{summary}</p>}
      {problem ? (
        <Hint variant="error" className="whitespace-pre-line">
          {problem}
        </Hint>
      ) : (
        data && previewText(data.body)
      )}
      <div className="flex flex-wrap gap-1">
        {splitTags(tags).map((tag) => (
          <Badge key={tag} size="xsmall">
            {tag}
          </Badge>
        ))}
      </div>
    </section>
  )
}
