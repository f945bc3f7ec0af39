import { Button, Copy, Hint, Input, Text } from "@medusajs/ui"
import { useMutation } from "@tanstack/react-query"
import { type FormEvent, type ReactElement, useState } from "react"
import { Field } from "../../components/field"
import { Panel } from "../../components/page"
import { ScreenLink } from "../../components/screen-link"
import { request } from "../../lib/request"

export function TillKeyForm(): ReactElement {
  const [title, setTitle] = useState("")
  const { mutate, data, error, isPending } = useMutation({
    mutationFn: () => request("POST /admin/till-keys", { input: { title } }),
    networkMode: "always",
    gcTime: 0,
    onSuccess: () => setTitle(""),
  })
  function submit(event: FormEvent): void {
    event.preventDefault()
    mutate()
  }

  return (
    <Panel title="A key for a till">
      <form noValidate onSubmit={submit} className="flex flex-col gap-y-3 px-6 py-4">
        <Text size="small" className="text-ui-fg-subtle">
          It can send sales, and nothing else. Revoke it under{" "}
          <ScreenLink to="/settings/secret-api-keys">Secret API Keys</ScreenLink> when the till
          goes.
        </Text>
        <Field label="Till's name" hint="Each pack's history shows it beside the till's sales.">
          {(aria) => (
            <Input
              {...aria}
              autoComplete="off"
              value={title}
              onChange={({ target }) => setTitle(target.value)}
            />
          )}
        </Field>
        {error && (
          <Hint variant="error" role="alert">
            {error.message}
          </Hint>
        )}
        {data && (
          <div role="status" className="bg-ui-bg-subtle rounded-lg p-3">
            <Text size="small">Copy the key now. It is not shown again.</Text>
            <div className="flex items-center gap-x-2">
              <code className="txt-small [overflow-wrap:anywhere]">{data.token}</code>
              <Copy content={data.token} aria-label="Copy the key" />
            </div>
          </div>
        )}
        <Button
          type="submit"
          size="small"
          variant="secondary"
          className="self-end"
          isLoading={isPending}
        >
          Make key
        </Button>
      </form>
    </Panel>
  )
}
