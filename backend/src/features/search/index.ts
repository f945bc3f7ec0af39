export { dismissMissedSearch, listMissedSearches, noteMissedSearch } from "./missed-searches"
export type { TextDocument } from "./rules/document-terms"
export { TextIndex } from "./rules/text-index"
