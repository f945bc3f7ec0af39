import type { RecipeSource } from "../recipes/recipe"
import type { Page } from "./page"
import type { RichText } from "./rich-text"

/** A file of content/articles, or the same written in the dashboard. */
export interface ArticleSource {
  slug: string
  title: string
  summary: string
  image: string | null
  author: string
  region: string | null
  tags: string[]
  /** yyyy-mm-dd, in London. It is not shown before that day. */
  date: string
  draft: boolean
  /** Handles of the products shown beneath it. */
  products: string[]
  body: RichText
}

/** What the start command reads from content/ and leaves for the backend. */
export interface ContentFile {
  pages: Page[]
  recipes: RecipeSource[]
  articles: ArticleSource[]
  /** Files with a fault, such as articles/tea.mdx. What they last published must stay. */
  faultyFiles: string[]
}
