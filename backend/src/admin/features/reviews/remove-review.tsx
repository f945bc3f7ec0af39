import { Button, Drawer, Text, Textarea } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import { MAX_REMOVAL_REASON_LENGTH, type ReviewRow } from "#contracts/reviews/review"
import { Field } from "../../components/field"
import { request, RequestError } from "../../lib/request"
import { useAction } from "../../lib/use-action"

/** Its drawer goes when the list is refreshed, because a removed review has no such button. */
export function RemoveReview({ id, author, productName, text }: ReviewRow): ReactElement {
  const [reason, setReason] = useState("")
  const { mutate, isPending, error } = useAction({
    run: () => request("POST /admin/reviews/:id/remove", { id, input: { reason } }),
    successMessage: "Review removed",
    refreshes: "GET /admin/reviews",
  })
  return (
    <Drawer>
      <Drawer.Trigger asChild>
        <Button
          size="small"
          variant="secondary"
          aria-label={`Remove the review of ${productName} by ${author}`}
        >
          Remove
        </Button>
      </Drawer.Trigger>
      <Drawer.Content>
        <Drawer.Header>
          <Drawer.Title>Remove this review?</Drawer.Title>
        </Drawer.Header>
        <Drawer.Body className="flex flex-col gap-y-4 overflow-y-auto [overflow-wrap:anywhere]">
          <Drawer.Description>
            It will leave the site for good, and {author} will not be able to review {productName}{" "}
            again.
          </Drawer.Description>
          {text && (
            <Text size="small" className="text-ui-fg-subtle border-l-2 pl-3 whitespace-pre-line">
              {text}
            </Text>
          )}
          <Field
            label="Reason"
            hint={`Its author sees this on the product's page. Up to ${MAX_REMOVAL_REASON_LENGTH} characters.`}
            error={error instanceof RequestError ? error.fields.reason : undefined}
          >
            {(aria) => (
              <Textarea
                {...aria}
                rows={4}
                value={reason}
                onChange={({ target }) => setReason(target.value)}
              />
            )}
          </Field>
        </Drawer.Body>
        <Drawer.Footer>
          <Drawer.Close asChild>
            <Button size="small" variant="secondary">
              Cancel
            </Button>
          </Drawer.Close>
          <Button size="small" variant="danger" isLoading={isPending} onClick={() => mutate()}>
            Remove review
          </Button>
        </Drawer.Footer>
      </Drawer.Content>
    </Drawer>
  )
}
