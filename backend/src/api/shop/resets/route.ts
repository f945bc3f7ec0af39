import { findAccount, sendResetLink } from "#features/accounts"
import { handle } from "#platform/handle"
import { keepGoing } from "#platform/keep-going"

/** Answers first, so that neither its words nor its speed say whether there is an account. */
export const POST = handle("POST /shop/resets", (req) => {
  const { email } = req.input()

  const sending = findAccount(req.scope, email).then(
    (account) => account && sendResetLink(req.scope, account),
  )
  void keepGoing(req.scope, "send a reset link", sending)
})
