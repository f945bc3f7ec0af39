import { ArrowUpTray } from "@medusajs/icons"
import { Button, Hint } from "@medusajs/ui"
import { type ReactElement, useRef } from "react"
import { FILE_TOO_LARGE, MAX_IMPORT_BYTES, MAX_IMPORT_MEGABYTES } from "#contracts/import/report"
import { Field } from "../../components/field"

interface SheetFieldProps {
  label: string
  error?: string
  /** The name of the file that is being read. */
  reading?: string
  isPrimary: boolean
  disabled: boolean
  onChoose: (file: File) => void
}

/** A copy, so that what is sent is what was previewed even if the file is saved again meanwhile. */
export async function holdSheet(chosen: File): Promise<File> {
  if (chosen.size > MAX_IMPORT_BYTES) throw new Error(FILE_TOO_LARGE)
  return new File([await chosen.arrayBuffer()], chosen.name)
}

/** Chooses a CSV file or a workbook. */
export function SheetField({
  label,
  error,
  reading,
  isPrimary,
  disabled,
  onChoose,
}: SheetFieldProps): ReactElement {
  const chooser = useRef<HTMLInputElement>(null)
  return (
    <Field
      label={label}
      hint={`CSV or xlsx, up to ${MAX_IMPORT_MEGABYTES} MB. You see a preview first.`}
      error={error}
      className="px-6 py-4"
    >
      {({ id, "aria-describedby": notes }) => (
        <div className="flex items-center gap-x-3">
          <Button
            size="small"
            variant={isPrimary ? "primary" : "secondary"}
            className="shrink-0"
            aria-describedby={notes}
            disabled={disabled}
            isLoading={Boolean(reading)}
            onClick={() => chooser.current?.click()}
          >
            <ArrowUpTray aria-hidden />
            Choose a file
          </Button>
          <Hint role="status">{reading && `Reading ${reading}…`}</Hint>
          <input
            id={id}
            ref={chooser}
            type="file"
            accept=".csv,.tsv,.txt,.xlsx"
            hidden
            disabled={disabled || Boolean(reading)}
            onChange={({ target }) => {
              const chosen = target.files?.[0]
              if (chosen) onChoose(chosen)
              // So that the same file can be chosen again once it has been corrected.
              target.value = ""
            }}
          />
        </div>
      )}
    </Field>
  )
}
