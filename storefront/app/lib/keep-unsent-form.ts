import { type ClientActionFunctionArgs, data } from "react-router"
import type { FormReply } from "./form-reply"
import type { Reply } from "./forms.server"

const MESSAGE = "We could not reach the shop. Please check your connection and send it again."

/** A route's `clientAction`. Without it a lost connection replaces the page, and what was typed, with an error. */
export async function keepUnsentForm({
  request,
  serverAction,
}: ClientActionFunctionArgs): Promise<Reply<FormReply> | FormReply> {
  const form = await request.clone().text()
  try {
    return await serverAction<FormReply>()
  } catch (error) {
    // This is how fetch reports that no reply came.
    if (!(error instanceof TypeError)) throw error
    const typed = Object.fromEntries(new URLSearchParams(form))
    return data<FormReply>({ message: MESSAGE, fields: {}, typed }, 503)
  }
}
