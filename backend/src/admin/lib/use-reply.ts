import { useQuery, type UseQueryOptions, type UseQueryResult } from "@tanstack/react-query"
import type { ArgsOf, ReplyOf } from "#contracts/routes"
import { type AdminRoute, replyTo } from "./request"

type Options<R extends AdminRoute> = Partial<Omit<UseQueryOptions<ReplyOf<R>>, "queryFn">>

/** A route's reply, read afresh by each screen. Invalidate `[route]` to have it read again. */
export function useReply<R extends AdminRoute>(
  route: R,
  args: ArgsOf<R>,
  options?: Options<R>,
): UseQueryResult<ReplyOf<R>> {
  return useQuery({
    queryKey: [route, args],
    queryFn: ({ signal }) => replyTo(route, args, signal),
    staleTime: 0,
    ...options,
  })
}
