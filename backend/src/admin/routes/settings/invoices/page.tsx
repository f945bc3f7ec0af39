import type { ReactElement } from "react"
import { useForm } from "react-hook-form"
import type { Setting } from "#contracts/settings/inputs"
import { FieldGroup, TextField } from "../../../components/field"
import { Page } from "../../../components/page"
import { QueryState } from "../../../components/query-state"
import { SaveForm } from "../../../components/save-form"
import { saveSetting, useSetting } from "../../../features/settings/use-setting"

function InvoicesForm({ stored }: { stored: Setting<"invoices"> }): ReactElement {
  const form = useForm({ defaultValues: stored })
  return (
    <SaveForm
      form={form}
      save={(typed, origin) => saveSetting("invoices", typed, origin)}
      successMessage="Invoice settings saved"
    >
      <FieldGroup title="Orders on account">
        <TextField
          control={form.control}
          name="value.howToPay"
          label="How to pay"
          hint="Such as your account's name, sort code and number. It is printed only on invoices that are unpaid when they are issued."
          optional
          rows={4}
          className="md:col-span-2"
        />
      </FieldGroup>
    </SaveForm>
  )
}

export default function InvoicesPage(): ReactElement {
  const invoices = useSetting("invoices")
  return (
    <Page
      title="Invoices"
      description="Your company's name, address and VAT number are under Shop details."
    >
      <QueryState query={invoices}>{(stored) => <InvoicesForm stored={stored} />}</QueryState>
    </Page>
  )
}

export const handle = { breadcrumb: (): string => "Invoices" }
