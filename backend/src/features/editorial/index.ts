export { readArticlePage } from "./article-page"
export { contentSitemap, searchBeside, searchContent } from "./content-search"
export { readEmbeds } from "./embeds"
