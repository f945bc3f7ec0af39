import { useDataTable, type UseDataTableReturn } from "@medusajs/ui"
import { keepPreviousData, useQuery, type UseQueryResult } from "@tanstack/react-query"
import { useState } from "react"
import { useSearchParams } from "react-router-dom"
import type { z } from "zod"
import type { Paged } from "#contracts/common/paging"
import type { ParamsOf, ReplyOf, RouteWith, SentTo } from "#contracts/routes"
import { type AdminRoute, replyTo } from "./request"
import { useSettled } from "./use-settled"

const PAGE_SIZE = 20

export type PagedRoute = Extract<RouteWith<{ reply: z.ZodType<Paged<unknown>> }>, AdminRoute>
export type RowOf<R extends PagedRoute> = ReplyOf<R> extends Paged<infer Row> ? Row : never

export interface ListSource<R extends PagedRoute> {
  route: R
  params?: ParamsOf<R>
  /** Sent with the search. */
  filters?: Partial<SentTo<R>>
  /** Each reply is much work, so a search waits for a pause in the typing. */
  isCostly?: boolean
  /** For this search, if not the usual. */
  pageSize?: (q: string) => number | undefined
  refetchInterval?: number
}

type ListReply<R extends PagedRoute> = ReplyOf<R> & Paged<RowOf<R>> & { q: string }

export interface PagedList<R extends PagedRoute> {
  /** The search that is being answered. */
  q: string
  query: UseQueryResult<ListReply<R>>
  /** Drives the search box and the page buttons. It is given no rows, because `Rows` draws them. */
  controls: UseDataTableReturn<object>
}

/** Follows a route that takes `q`, `limit` and `offset`. A new search or filter starts at the first page. */
export function usePagedList<R extends PagedRoute>({
  route,
  params,
  filters,
  isCostly,
  pageSize: sizeFor,
  refetchInterval,
}: ListSource<R>): PagedList<R> {
  // A link can open a list at one of its records.
  const [search, setSearch] = useState(useSearchParams()[0].get("find") ?? "")
  const [pageIndex, setPageIndex] = useState(0)
  const settled = useSettled(isCostly ? search : "")
  const q = (isCostly && search ? settled : search).trim()
  const pageSize = sizeFor?.(q) ?? PAGE_SIZE

  const filterKey = JSON.stringify([q, filters])
  const [pagedFilterKey, setPagedFilterKey] = useState(filterKey)
  if (filterKey !== pagedFilterKey) {
    setPagedFilterKey(filterKey)
    setPageIndex(0)
  }

  const query = useQuery({
    queryKey: [route, params, q, pageIndex, filters],
    queryFn: async ({ signal }) => {
      const input = { ...filters, q, limit: pageSize, offset: pageIndex * pageSize }
      const page = await replyTo(route, { ...params, input }, signal)
      return { ...(page as object), q } as ListReply<R>
    },
    placeholderData: keepPreviousData,
    // A paused request would leave the last list's rows standing in for this one's.
    networkMode: "always",
    staleTime: 0,
    refetchInterval,
  })

  // Removing the last row of the last page leaves that page empty.
  if (
    query.data &&
    !query.isFetching &&
    pageIndex > 0 &&
    query.data.count <= pageIndex * pageSize
  ) {
    setPageIndex(Math.max(Math.ceil(query.data.count / pageSize) - 1, 0))
  }

  const controls = useDataTable<object>({
    columns: [],
    data: [],
    rowCount: query.data?.count,
    autoResetPageIndex: false,
    search: { state: search, onSearchChange: setSearch },
    pagination: {
      state: { pageIndex, pageSize },
      onPaginationChange: (page) => setPageIndex(page.pageIndex),
    },
  })
  return { q, query, controls }
}
