import type { MedusaContainer } from "@medusajs/framework/types"
import type { CulturePage } from "#contracts/articles/article"
import { type ArticleCard, REGIONS } from "#contracts/articles/article-card"
import { londonClock } from "#contracts/common/dates"
import type { Block } from "#contracts/content/rich-text"
import { plainText } from "#features/content"
import { pictureRef } from "#platform/signing"
import { sql } from "#platform/sql"
import { HOLDS_WORDS, type StoredArticle, wordsIn } from "./stored-articles"

const SHOWN_ON_LANDING = 3

type CardRow = Omit<ArticleCard, "picture"> & Pick<StoredArticle, "image">

/** Published articles, newest first. With `q`, only those that hold each of its words. */
export async function listArticleCards(container: MedusaContainer, q = ""): Promise<ArticleCard[]> {
  const rows = await sql<CardRow>(
    container,
    `select id, slug, title, summary, image, author, region, tags,
       date as "publishedAt", reading_minutes as "readingMinutes"
     from article where deleted_at is null and not draft and date <= :today and ${HOLDS_WORDS}
     order by date desc, created_at desc, id`,
    { today: londonClock(new Date()).day, words: wordsIn(q) },
  )
  return rows.map(({ image, publishedAt, ...card }) => ({
    ...card,
    picture: pictureRef(image),
    // Midnight in UTC falls on the same day in London.
    publishedAt: new Date(publishedAt).toISOString(),
  }))
}

export async function readCulturePage(container: MedusaContainer): Promise<CulturePage> {
  const [cards, quotes] = await Promise.all([
    listArticleCards(container),
    sql<{ id: string; block: Block }>(
      container,
      `select id, block from article, lateral (select block from jsonb_array_elements(body) block
         where block ->> 'type' = 'quote' limit 1) first_quote`,
    ),
  ])
  const latest = cards.slice(0, SHOWN_ON_LANDING)
  // The older articles are quoted first, since the latest are on the page already.
  const insights = [...cards.slice(SHOWN_ON_LANDING), ...latest].flatMap((article) => {
    const block = quotes.find(({ id }) => id === article.id)?.block
    return block ? { quote: plainText([block]), article } : []
  })
  return {
    latest,
    regions: REGIONS.map((name) => {
      const articles = cards.filter(({ region }) => region === name)
      return { name, count: articles.length, picture: articles.at(-1)?.picture ?? null }
    }),
    insights: insights.slice(0, SHOWN_ON_LANDING),
  }
}
