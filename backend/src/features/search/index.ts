export { dismissMissedSearch, listMissedSearches, noteMissedSearch } from "./missed-searches"
export type { TextDocument } from "./rules/document-terms"
export { type SearchResult, TextIndex } from "./rules/text-index"
export { toTexts } from "./rules/words"
