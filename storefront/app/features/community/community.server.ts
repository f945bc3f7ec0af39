import { isbot } from "isbot"
import { redirect } from "react-router"
import type {
  CommunityActivity,
  ForumPage,
  PostPlace,
  Standing,
  ThreadPage,
} from "#contracts/community/forum"
import { threadPath } from "#contracts/community/forum"
import type { Answer } from "~/lib/backend.server"
import { path } from "~/lib/backend.server"
import type { FormReply } from "~/lib/form-reply"
import type { Reply } from "~/lib/forms.server"
import { flash, refuseForm } from "~/lib/forms.server"
import type { Visit } from "~/lib/visit.server"
import { COMMUNITY_PATH, FILTER_NAMES, pagePath, placePath } from "./community-paths"

type Form = Record<string, string>

const BACK = { name: "Back to the community", to: COMMUNITY_PATH }
const GONE = {
  404: { title: "Discussion not found", text: "It may have been deleted or hidden.", back: BACK },
}

export function loadCommunityActivity({ backend }: Visit): Promise<CommunityActivity> {
  return backend.read("community/activity")
}

export function loadForum({ backend }: Visit, params: URLSearchParams): Promise<ForumPage> {
  const query = [...FILTER_NAMES, "page"].map(
    (name) => path`${name}=${params.get(name)?.slice(0, 200) ?? ""}`,
  )
  return backend.read(`community/threads?${query.join("&")}`)
}

export function loadThread({ backend }: Visit, id: string, page: string): Promise<ThreadPage> {
  return backend.read(path`community/threads/${id}?page=${page}`, GONE)
}

export function loadPlace({ backend }: Visit, postId: string): Promise<PostPlace> {
  return backend.read(path`community/posts/${postId}`, {
    404: { ...GONE[404], title: "Post not found" },
  })
}

export function loadStanding({ backend }: Visit): Promise<Standing> {
  return backend.read("community/member")
}

export async function countView(
  { backend }: Visit,
  request: Request,
  id: string,
  viewer: string,
): Promise<void> {
  if (!isbot(request.headers.get("user-agent")))
    await backend.write(path`community/threads/${id}/views`, { viewer })
}

export function chooseName({ backend }: Visit, name: string): Promise<Answer<unknown>> {
  return backend.write("community/member", { name })
}

export function unsubscribe({ backend }: Visit, token: string): Promise<Answer<unknown>> {
  return backend.write("community/unsubscribe", { token })
}

export function reportPost(
  { backend }: Visit,
  postId: string,
  reason: string,
): Promise<Answer<unknown>> {
  return backend.write(path`community/posts/${postId}/reports`, { reason })
}

/** A member's first post carries their display name with it. */
async function savePost(
  visit: Visit,
  route: string,
  form: Form,
): Promise<Response | Reply<FormReply>> {
  const named = form.name === undefined ? null : await chooseName(visit, form.name)
  if (named && !named.ok) return refuseForm(named, form)
  const answer = await visit.backend.write<PostPlace>(route, {
    ...form,
    subscribe: "subscribe" in form,
  })
  if (!answer.ok) return refuseForm(answer, form)
  const held = answer.value.status === "held"
  flash(visit, {
    kind: "success",
    message: held
      ? "Thank you. Your post will show once we have checked its links."
      : "Your post is published.",
  })
  return redirect(placePath(answer.value), 303)
}

export function startThread(visit: Visit, form: Form): Promise<Response | Reply<FormReply>> {
  return savePost(visit, "community/threads", form)
}

/** Every form on a discussion's page. */
export async function changeThread(
  visit: Visit,
  threadId: string,
  form: Form,
): Promise<Response | Reply<FormReply>> {
  const { intent, post = "", page = "1" } = form
  const wanted = form.wanted === "true"
  const done = (
    answer: Answer<unknown>,
    message?: string,
    to?: string,
  ): Response | Reply<FormReply> => {
    if (!answer.ok) return refuseForm(answer, form)
    if (message) flash(visit, { kind: "success", message })
    return redirect(
      to ?? pagePath(threadId, Number(page)) + (post && `#${encodeURIComponent(post)}`),
      303,
    )
  }
  const { backend } = visit
  switch (intent) {
    case "edit":
      return savePost(visit, path`community/posts/${post}`, form)
    case "like":
      return done(await backend.write(path`community/posts/${post}/like`, { wanted }))
    case "appeal":
      return done(
        await backend.write(path`community/posts/${post}/appeal`, form),
        "Thank you. We will look at your post again.",
      )
    case "follow":
      return done(
        await backend.write(path`community/threads/${threadId}/subscription`, { wanted }),
        wanted
          ? "We will e-mail you about new replies."
          : "We will not e-mail you about this discussion.",
      )
    case "delete": {
      const answer = await backend.write<{ threadRemains: boolean }>(
        path`community/posts/${post}/delete`,
      )
      return done(
        answer,
        "Your post has been deleted.",
        answer.ok && answer.value.threadRemains ? threadPath(threadId) : COMMUNITY_PATH,
      )
    }
    default:
      return savePost(visit, path`community/threads/${threadId}/replies`, {
        ...form,
        intent: "reply",
      })
  }
}
