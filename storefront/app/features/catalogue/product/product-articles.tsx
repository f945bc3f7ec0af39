import type { ReactNode } from "react"
import type { ArticleCard } from "#contracts/articles/article-card"
import { ARTICLE_GRID, ArticleTile } from "~/features/articles/article-tile"
import { Section } from "~/ui/section"

export function ProductArticles({ articles }: { articles: ArticleCard[] }): ReactNode {
  if (articles.length === 0) return null
  return (
    <Section title="Read more about it">
      <div className={ARTICLE_GRID}>
        {articles.map((article) => (
          <ArticleTile key={article.id} article={article} />
        ))}
      </div>
    </Section>
  )
}
