import type { UseDataTableReturn } from "@medusajs/ui"
import { useDataTable } from "@medusajs/ui"
import type { UseQueryResult } from "@tanstack/react-query"
import { keepPreviousData, useQuery } from "@tanstack/react-query"
import { useState } from "react"
import type { Paged } from "#contracts/common/paging"
import { request } from "./request"

const PAGE_SIZE = 20

interface PagedList<Row> {
  query: UseQueryResult<Paged<Row> & { q: string }>
  /** Drives the search box and the page buttons. It is given no rows, because `Rows` draws them. */
  controls: UseDataTableReturn<Row>
}

/** Follows a route that takes `q`, `limit` and `offset`. A new search or filter starts at the first page. */
export function usePagedList<Row>(
  route: string,
  filters: Record<string, string> = {},
): PagedList<Row> {
  const [search, setSearch] = useState("")
  const [pageIndex, setPageIndex] = useState(0)
  const q = search.trim()

  const filterKey = JSON.stringify(filters)
  const [pagedFilterKey, setPagedFilterKey] = useState(filterKey)
  if (filterKey !== pagedFilterKey) {
    setPagedFilterKey(filterKey)
    setPageIndex(0)
  }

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

  const controls = useDataTable<Row>({
    columns: [],
    data: [],
    rowCount: query.data?.count,
    search: { state: search, onSearchChange: setSearch },
    pagination: {
      state: { pageIndex, pageSize: PAGE_SIZE },
      onPaginationChange: (page) => setPageIndex(page.pageIndex),
    },
  })
  return { query, controls }
}
