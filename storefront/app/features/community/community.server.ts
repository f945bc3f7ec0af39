import { isbot } from "isbot"
import { redirect } from "react-router"
import {
  type ForumPage,
  type PostPlace,
  type ThreadPage,
  threadPath,
} from "#contracts/community/forum"
import type { SentTo } from "#contracts/routes"
import type { Answer } from "~/lib/backend.server"
import type { FormReply } from "~/lib/form-reply"
import { flash, refuseForm, type Reply } from "~/lib/forms.server"
import type { Visit } from "~/lib/visit.server"
import { COMMUNITY_PATH, FILTER_NAMES, pagePath, placePath } from "./community-paths"

type Form = Record<string, string>

const BACK = { name: "Back to the community", to: COMMUNITY_PATH }
const GONE = {
  404: { title: "Discussion not found", text: "It may have been deleted or hidden.", back: BACK },
}

export function loadForum({ backend }: Visit, params: URLSearchParams): Promise<ForumPage> {
  const filters = [...FILTER_NAMES, "page"].map((name) => [
    name,
    params.get(name)?.slice(0, 200) ?? "",
  ])
  return backend.read("GET /shop/community/threads", { input: new URLSearchParams(filters) })
}

export function loadThread({ backend }: Visit, id: string, page: string): Promise<ThreadPage> {
  return backend.read("GET /shop/community/threads/:id", { id, input: { page }, wording: GONE })
}

export function loadPlace({ backend }: Visit, postId: string): Promise<PostPlace> {
  return backend.read("GET /shop/community/posts/:id", {
    id: postId,
    wording: {
      404: { ...GONE[404], title: "Post not found" },
    },
  })
}

export async function countView(
  { backend }: Visit,
  request: Request,
  id: string,
  viewer: string,
): Promise<void> {
  if (!isbot(request.headers.get("user-agent")))
    await backend.write("POST /shop/community/threads/:id/views", { id, input: { viewer } })
}

/** A member's first post carries their display name with it. */
async function savePost(
  visit: Visit,
  form: Form,
  send: (input: SentTo<"POST /shop/community/threads">) => Promise<Answer<PostPlace>>,
): Promise<Response | Reply<FormReply>> {
  const named =
    form.name === undefined
      ? null
      : await visit.backend.write("POST /shop/community/member", { input: { name: form.name } })
  if (named && !named.ok) return refuseForm(named, form)
  const { title, topic, tags, text } = form
  const answer = await send({ title, topic, tags, text, subscribe: "subscribe" in form })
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
  return savePost(visit, form, (input) =>
    visit.backend.write("POST /shop/community/threads", { input }),
  )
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
      return savePost(visit, form, (input) =>
        backend.write("POST /shop/community/posts/:id", { id: post, input }),
      )
    case "like":
      return done(
        await backend.write("POST /shop/community/posts/:id/like", { id: post, input: { wanted } }),
      )
    case "appeal":
      return done(
        await backend.write("POST /shop/community/posts/:id/appeal", {
          id: post,
          input: { appeal: form.appeal },
        }),
        "Thank you. We will look at your post again.",
      )
    case "follow":
      return done(
        await backend.write("POST /shop/community/threads/:id/subscription", {
          id: threadId,
          input: { wanted },
        }),
        wanted
          ? "We will e-mail you about new replies."
          : "We will not e-mail you about this discussion.",
      )
    case "delete": {
      const answer = await backend.write("POST /shop/community/posts/:id/delete", { id: post })
      return done(
        answer,
        "Your post has been deleted.",
        answer.ok && answer.value.threadRemains ? threadPath(threadId) : COMMUNITY_PATH,
      )
    }
    default:
      return savePost(visit, { ...form, intent: "reply" }, (input) =>
        backend.write("POST /shop/community/threads/:id/replies", { id: threadId, input }),
      )
  }
}
