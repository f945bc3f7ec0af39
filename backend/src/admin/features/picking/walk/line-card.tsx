import { Minus, Plus } from "@medusajs/icons"
import { Alert, Button, clx } from "@medusajs/ui"
import type { ReactElement } from "react"
import { TEMPERATURE_NAMES } from "#contracts/catalogue/temperature"
import { formatGrams } from "#contracts/catalogue/weighed"
import { unitsLeft, unitsTaken } from "#contracts/picking/rules"
import { describeBatch } from "#contracts/stock/date-mark"
import { BatchRow } from "../parts/batch-row"
import { PackFace } from "../parts/pack"
import { ToteNumber } from "../parts/tote-number"
import { faultOf, hasBadBatch, isTouched, nextBatches, withFewer } from "../rules/picks"
import type { WalkLine } from "../rules/walk-lines"
import { describePick } from "../rules/wording"
import type { Picker } from "../use-picker"

const ZONES = {
  ambient: "bg-ui-bg-subtle",
  chilled: "bg-ui-tag-blue-bg",
  frozen: "bg-ui-tag-purple-bg",
}

interface LineCardProps {
  picker: Picker
  line: WalkLine
  isOneOfSeveral: boolean
  /** Leaves room for the camera. */
  isCompact: boolean
}

/** Where to go, what to look for and how many to take. */
export function LineCard({ picker, line, isOneOfSeveral, isCompact }: LineCardProps): ReactElement {
  const { pick, stock, stepGrams } = line
  const [left, fault] = [unitsLeft(line, pick), faultOf(line)]
  const isOpen = left > 0 && !pick.short && !fault
  const labelled = pick.taken.flatMap(({ mark, units }) =>
    mark?.code || mark?.date ? `${units} of ${describeBatch(mark)}` : [],
  )
  return (
    <section aria-label="This line">
      <div
        className={clx(
          "flex items-baseline justify-between gap-x-3 border-b px-3 py-1.5 lg:px-6 lg:py-3",
          ZONES[line.temperature],
        )}
      >
        <h2
          className={clx(
            "min-w-0 font-medium [overflow-wrap:anywhere]",
            line.shelf ? "text-2xl" : "text-ui-fg-subtle text-base leading-8",
          )}
        >
          {line.shelf ? `Shelf ${line.shelf}` : "No shelf place"}
        </h2>
        <span className="text-base font-medium">{TEMPERATURE_NAMES[line.temperature]}</span>
      </div>
      <div className="flex flex-col gap-y-2.5 p-3 lg:gap-y-4 lg:p-6">
        <PackFace pack={line} isBig={!isCompact} />
        {fault && (
          <Alert role="alert" variant="error" className="text-base">
            {fault}
          </Alert>
        )}
        <div className="flex items-center gap-x-2">
          {isOneOfSeveral && <ToteNumber tote={line.tote} isBig />}
          <p className="min-w-0 flex-1">
            {isOpen && (
              <span
                className={clx(
                  "block w-fit text-3xl font-medium whitespace-nowrap",
                  left > 1 && "bg-ui-tag-orange-bg rounded-md px-1.5",
                )}
              >
                Take {left}{" "}
              </span>
            )}
            <span
              className={clx(
                "block",
                isOpen ? "text-ui-fg-subtle text-sm" : "text-lg leading-6 font-medium",
              )}
            >
              {isTouched(line) || !isOpen
                ? describePick(line)
                : stepGrams && `About ${formatGrams(stepGrams * left)} in all`}
            </span>
          </p>
          {line.wanted > 1 && !fault && (
            <>
              <Button
                variant="secondary"
                aria-label="One fewer"
                className="size-12 shrink-0"
                disabled={unitsTaken(pick.taken) === 0}
                onClick={() => picker.set(line, withFewer({ ...pick, short: false }, 1))}
              >
                <Minus aria-hidden />
              </Button>
              <Button
                variant="secondary"
                aria-label="One more"
                className="size-12 shrink-0"
                disabled={left <= 0}
                onClick={() => picker.tap(line, 1)}
              >
                <Plus aria-hidden />
              </Button>
            </>
          )}
        </div>
        {isOpen && stock && (
          <BatchRow
            taken={nextBatches(stock, pick.taken, left)}
            onChange={() =>
              picker.open({ is: "batch", lineId: line.id, units: left, code: "", grams: null })
            }
          />
        )}
        {isOpen && hasBadBatch(line) && (
          <p className="text-ui-tag-red-text text-sm font-medium">
            This shelf also has a batch that must not be packed. Read each pack.
          </p>
        )}
        {labelled.length > 0 && (
          <p className="text-ui-fg-subtle text-sm">In the tote: {labelled.join("; ")}</p>
        )}
        {!isOpen && !fault && stepGrams !== null && pick.grams !== null && (
          <Button
            variant="secondary"
            className="h-11 w-full"
            onClick={() => picker.open({ is: "weigh", lineId: line.id, grams: null })}
          >
            Weigh again
          </Button>
        )}
      </div>
    </section>
  )
}
