import { useMutation, type UseMutationResult } from "@tanstack/react-query"
import { request } from "../../lib/request"
import type { OwnWalk } from "./use-walk"

/** A press that needs signal. It fails at once without any, and is never sent later. */
export function useWalkAction<Given = void>(
  run: (given: Given) => Promise<unknown>,
): UseMutationResult<unknown, Error, Given> {
  return useMutation({ mutationFn: run, networkMode: "always" })
}

export function putBack(walk: OwnWalk, id: string): Promise<unknown> {
  return walk.act(
    (signal) => request("POST /admin/picking/:id/put-back", { id, input: {}, signal }),
    id,
  )
}
