import { CheckCircleSolid, ExclamationCircleSolid } from "@medusajs/icons"
import { clx } from "@medusajs/ui"
import type { ReactElement } from "react"
import { TEMPERATURE_NAMES, TEMPERATURES } from "#contracts/catalogue/temperature"
import { PackPicture } from "../parts/pack"
import { ToteNumber } from "../parts/tote-number"
import { faultOf, isDone, isTouched } from "../rules/picks"
import type { WalkLine } from "../rules/walk-lines"
import { describePick, shortName } from "../rules/wording"

interface LineListProps {
  lines: WalkLine[]
  currentId: string | undefined
  showsTotes: boolean
  onChoose: (lineId: string) => void
}

function Mark({ line }: { line: WalkLine }): ReactElement {
  if (faultOf(line))
    return (
      <ExclamationCircleSolid
        role="img"
        aria-label="Needs attention"
        className="text-ui-tag-red-icon"
      />
    )
  if (!isDone(line))
    return <span className="text-base font-medium tabular-nums">×{line.wanted}</span>
  const isAsOrdered = !line.pick.short && !line.pick.substitute
  return (
    <CheckCircleSolid
      role="img"
      aria-label="Done"
      className={isAsOrdered ? "text-ui-tag-green-icon" : "text-ui-tag-orange-icon"}
    />
  )
}

export function LineList({ lines, currentId, showsTotes, onChoose }: LineListProps): ReactElement {
  return (
    <>
      {TEMPERATURES.filter((zone) => lines.some(({ temperature }) => temperature === zone)).map(
        (zone) => (
          <div key={zone}>
            <h3 className="bg-ui-bg-subtle text-ui-fg-subtle txt-compact-small-plus border-b px-6 py-1.5">
              {TEMPERATURE_NAMES[zone]}
            </h3>
            <ul className="divide-y">
              {lines
                .filter(({ temperature }) => temperature === zone)
                .map((line) => (
                  <li key={line.id}>
                    <button
                      type="button"
                      aria-current={line.id === currentId}
                      onClick={() => onChoose(line.id)}
                      className={clx(
                        "hover:bg-ui-bg-base-hover focus-visible:bg-ui-bg-base-pressed flex min-h-14 w-full items-center gap-x-3 px-6 py-2 text-left outline-none",
                        line.id === currentId && "bg-ui-bg-highlight",
                      )}
                    >
                      {showsTotes ? (
                        <ToteNumber tote={line.tote} />
                      ) : (
                        <PackPicture pack={line} className="size-10" />
                      )}
                      <span className="min-w-0 flex-1 text-sm [overflow-wrap:anywhere]">
                        <span
                          className={clx(
                            "block",
                            isDone(line) ? "text-ui-fg-subtle" : "font-medium",
                          )}
                        >
                          {shortName(line)}{" "}
                        </span>
                        <span className="text-ui-fg-subtle block">
                          {[
                            line.shelf && `Shelf ${line.shelf}`,
                            isTouched(line) && describePick(line),
                          ]
                            .filter(Boolean)
                            .join(" · ")}
                        </span>
                      </span>
                      <Mark line={line} />
                    </button>
                  </li>
                ))}
            </ul>
          </div>
        ),
      )}
    </>
  )
}
