import { data, redirect } from "react-router"
import type { MatchedList } from "#contracts/shopping-list/list"
import { listSchema } from "#contracts/shopping-list/routes"
import { changeLines } from "~/features/cart/cart.server"
import type { FormReply } from "~/lib/form-reply"
import { refuseForm, type Reply } from "~/lib/forms.server"
import type { Visit } from "~/lib/visit.server"
import { listIn, listPath } from "./list-address.server"
import { readPicks } from "./picks"

export interface ListPage {
  text: string
  matched: MatchedList | null
  problem: string | null
}

export interface Added {
  /** How many of the chosen products the cart now holds. */
  count: number
  refusals: string[]
  leftOut: string[]
}

export async function loadList({ backend }: Visit, url: string): Promise<ListPage> {
  const text = listIn(url)
  if (text === null)
    return { text: "", matched: null, problem: "This link to a list is not complete." }
  if (!text) return { text, matched: null, problem: null }
  const answer = await backend.write("POST /shop/shopping-list", { input: { text } })
  return answer.ok
    ? { text, matched: answer.value, problem: null }
    : { text, matched: null, problem: answer.refusal.message }
}

export function openList({ text = "" }: Record<string, string>): Response | Reply<FormReply> {
  const list = listSchema.safeParse({ text })
  if (list.success) return redirect(listPath(list.data.text), 303)
  const message = list.error.issues[0]?.message ?? ""
  return data({ message, fields: { text: message }, typed: { text } }, 400)
}

export async function addPicks(
  visit: Visit,
  form: Record<string, string>,
): Promise<Added | Reply<FormReply>> {
  const { changes, leftOut, faults } = readPicks(form)
  const message = Object.values(faults)[0] ?? (!changes.length && "Please choose a product to add")
  if (message) return data({ message, fields: faults, typed: form }, 400)
  const answer = await changeLines(visit, { changes })
  if (!answer.ok) return refuseForm(answer, form)
  const { cart, refusals } = answer.value
  return {
    count: changes.filter(({ packId }) => cart.quantities[packId]).length,
    refusals,
    leftOut,
  }
}
