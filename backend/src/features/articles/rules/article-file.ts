import { stringify } from "yaml"
import type { ArticleSource } from "#contracts/content/content-file"
import { writeRichText } from "#features/content"

/** The article as a file of content/articles. Two that read the same give the same file. */
export function articleFile(article: ArticleSource): string {
  const { title, summary, image, author, region, tags, date, draft, products, body } = article
  const fields = Object.entries({
    title,
    summary,
    image,
    author,
    region,
    tags,
    date,
    draft,
    products,
  })
  const given = fields.filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value))
  return `---\n${stringify(Object.fromEntries(given), { lineWidth: 0 })}---\n\n${writeRichText(body)}`
}
