import { Text } from "@medusajs/ui"
import type { ReactElement, ReactNode } from "react"
import type { Concern } from "#contracts/orders/steps"
import { MarkPaid } from "./mark-paid"
import { ProblemButtons } from "./problem-buttons"
import { StepButton } from "./step-button"

interface ConcernItemProps {
  orderId: string
  concern: Concern
  /** Names the order, in a list of several. */
  children?: ReactNode
}

export function ConcernItem({ orderId, concern, children }: ConcernItemProps): ReactElement {
  const { title, cause, steps, pence, problem } = concern
  return (
    <li className="flex flex-wrap items-center gap-2 !border-l-2 !border-l-[var(--tag-red-icon)] px-6 py-4">
      <div className="mr-auto flex-1 basis-72 [overflow-wrap:anywhere]">
        <Text size="small" weight="plus">
          {children}
          {title}
        </Text>
        <Text size="small" className="text-ui-fg-subtle">
          {cause}
        </Text>
        {problem?.note && (
          <Text size="small" className="mt-1 whitespace-pre-line">
            &ldquo;{problem.note}&rdquo;
          </Text>
        )}
      </div>
      {problem && <ProblemButtons orderId={orderId} problem={problem} pence={pence ?? 0} />}
      {steps.map((step) =>
        step === "mark-paid" ? (
          <MarkPaid key={step} orderId={orderId} pence={pence ?? 0} />
        ) : (
          <StepButton
            key={step}
            orderId={orderId}
            step={step}
            pence={pence}
            concernId={concern.id}
          />
        ),
      )}
    </li>
  )
}
