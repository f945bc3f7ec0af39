import { Input } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import {
  type VatReport,
  XERO_DOCUMENTS_A_FILE,
  XERO_SALES_ACCOUNT,
} from "#contracts/books/vat-report"
import { ExportButton } from "../../components/export-button"
import { Field } from "../../components/field"
import { Panel } from "../../components/page"
import { countOf } from "../../lib/format"
import { download } from "../../lib/request"

export function AccountantFiles({ from, to, documents }: VatReport): ReactElement | null {
  const [accountCode, setAccountCode] = useState(XERO_SALES_ACCOUNT)
  if (documents === 0) return null
  const parts = Array.from(
    { length: Math.ceil(documents / XERO_DOCUMENTS_A_FILE) },
    (_, index) => index + 1,
  )
  return (
    <Panel
      title="For the accountant"
      description={`Every invoice and credit note of these days, line by line: ${countOf(documents, "document")}.`}
      actions={
        <ExportButton
          label="Lines as CSV"
          run={() => download("GET /admin/sales-lines/export", { input: { from, to } })}
        />
      }
    >
      <div className="flex flex-col gap-y-3 px-6 py-4">
        <Field
          label="Xero's account code for sales"
          hint="When Xero asks, say that the amounts are tax exclusive."
          className="max-w-xs"
        >
          {(aria) => (
            <Input
              {...aria}
              value={accountCode}
              onChange={({ target }) => setAccountCode(target.value)}
            />
          )}
        </Field>
        <div className="flex flex-wrap gap-2">
          {parts.map((part) => (
            <ExportButton
              key={part}
              label={parts.length > 1 ? `For Xero, ${part} of ${parts.length}` : "For Xero"}
              run={() =>
                download("GET /admin/sales-lines/xero", { input: { from, to, part, accountCode } })
              }
            />
          ))}
        </div>
      </div>
    </Panel>
  )
}
