import { type PostPlace, threadPath, type Topic } from "#contracts/community/forum"
import { withQuery } from "~/lib/paths"

export const COMMUNITY_PATH = "/community"
export const NEW_THREAD_PATH = "/community/new"
export const NAME_PATH = "/community/name"
export const FILTER_NAMES = ["q", "topic", "tag", "show", "sort"]

export function topicName(topic: Topic): string {
  return topic.charAt(0).toUpperCase() + topic.slice(1)
}

/** The forum with these changes to its filters. An empty value clears one. */
export function forumPath(changes: Record<string, string>, current?: URLSearchParams): string {
  const chosen = {
    ...Object.fromEntries(FILTER_NAMES.map((name) => [name, current?.get(name) ?? ""])),
    ...changes,
  }
  return withQuery(
    COMMUNITY_PATH,
    new URLSearchParams(Object.entries(chosen).filter(([, value]) => value)),
  )
}

export function pagePath(threadId: string, page: number): string {
  return threadPath(threadId) + (page > 1 ? `?page=${page}` : "")
}

export function placePath({ id, threadId, page }: PostPlace): string {
  return `${pagePath(threadId, page)}#${id}`
}
