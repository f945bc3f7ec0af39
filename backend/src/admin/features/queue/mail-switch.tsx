import { Label, Switch } from "@medusajs/ui"
import { type ReactElement, useId } from "react"
import { request } from "../../lib/request"
import { useAction } from "../../lib/use-action"
import { useReply } from "../../lib/use-reply"

export function MailSwitch(): ReactElement {
  const id = useId()
  const { data } = useReply("GET /admin/order-queue/mails", {})
  const isOn = data?.isOn ?? false
  const { mutate, isPending } = useAction({
    run: () => request("POST /admin/order-queue/mails", { input: { isOn: !isOn } }),
    refreshes: "GET /admin/order-queue/mails",
    successMessage: isOn
      ? "You will not be e-mailed new orders"
      : `New orders will be e-mailed to ${data?.address}`,
  })
  return (
    <div className="mr-2 flex items-center gap-x-2">
      <Switch
        id={id}
        size="small"
        checked={isOn}
        disabled={!data}
        onCheckedChange={() => isPending || mutate()}
      />
      <Label htmlFor={id} size="small">
        E-mail me new orders
      </Label>
    </div>
  )
}
