import type { UseQueryResult } from "@tanstack/react-query"
import { keepPreviousData, useQuery } from "@tanstack/react-query"
import { useEffect, useState } from "react"
import type { Paged } from "../../contracts/admin-lists"
import { request } from "./request"

export const PAGE_SIZE = 20
const TYPING_PAUSE_MS = 250

interface PagedList<Row> {
  query: UseQueryResult<Paged<Row> & { q: string }>
  pageIndex: number
  setPageIndex: (pageIndex: number) => void
}

/** Follows a route that takes `q`, `limit` and `offset`. A new search or filter starts at the first page. */
export function usePagedList<Row>(
  route: string,
  search: string,
  filters: Record<string, string> = {},
): PagedList<Row> {
  const [{ q, pageIndex }, setPlace] = useState({ q: "", pageIndex: 0 })
  const setPageIndex = (index: number): void => setPlace({ q, pageIndex: index })

  const filterKey = JSON.stringify(filters)
  const [pagedFilterKey, setPagedFilterKey] = useState(filterKey)
  if (filterKey !== pagedFilterKey) {
    setPagedFilterKey(filterKey)
    setPageIndex(0)
  }

  const wanted = search.trim()
  useEffect(() => {
    if (wanted === q) return
    const timer = setTimeout(() => setPlace({ q: wanted, pageIndex: 0 }), TYPING_PAUSE_MS)
    return () => clearTimeout(timer)
  }, [wanted, q])

  const query = useQuery({
    queryKey: [route, q, pageIndex, filters],
    queryFn: async ({ signal }) => {
      const page = {
        ...filters,
        q,
        limit: String(PAGE_SIZE),
        offset: String(pageIndex * PAGE_SIZE),
      }
      return { ...(await request<Paged<Row>>(route, { query: page, signal })), q }
    },
    placeholderData: keepPreviousData,
    staleTime: 0,
  })

  // Removing the last row of the last page leaves that page empty.
  if (
    query.data &&
    !query.isFetching &&
    pageIndex > 0 &&
    query.data.count <= pageIndex * PAGE_SIZE
  ) {
    setPageIndex(Math.max(Math.ceil(query.data.count / PAGE_SIZE) - 1, 0))
  }

  return { query, pageIndex, setPageIndex }
}
