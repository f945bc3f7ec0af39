export interface MissedSearchRow {
  words: string
  searches: number
  lastSearchedAt: string
}
