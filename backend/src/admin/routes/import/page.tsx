import { defineRouteConfig } from "@medusajs/admin-sdk"
import { Button, Hint } from "@medusajs/ui"
import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query"
import type { ReactElement } from "react"
import { useState } from "react"
import { FILE_TOO_LARGE, MAX_IMPORT_BYTES, MAX_IMPORT_MEGABYTES } from "../../../contracts/import"
import type { ImportJob, ImportSummary } from "../../../contracts/import-job"
import { CheckField } from "../../components/check-field"
import { ExportButton } from "../../components/export-button"
import { Field } from "../../components/field"
import { Page, Panel } from "../../components/page"
import { request } from "../../lib/request"
import { JobPanel } from "./job-panel"
import { Summary } from "./summary"

const ROUTE = "/admin/catalogue/import"
const POLL_MS = 1000

function isRunning(job?: ImportJob | null): boolean {
  return Boolean(job && !job.summary && !job.failure)
}

/** Holds the file as it was read, so that what is imported is what was previewed. */
async function previewOf(chosen: File): Promise<{ file: File; summary: ImportSummary }> {
  if (chosen.size > MAX_IMPORT_BYTES) throw new Error(FILE_TOO_LARGE)
  const file = new File([await chosen.arrayBuffer()], chosen.name)
  return {
    file,
    summary: await request("/admin/catalogue/preview", { method: "POST", body: file }),
  }
}

export default function ImportPage(): ReactElement {
  const queryClient = useQueryClient()
  const [pictures, setPictures] = useState(true)
  const { data: job } = useQuery({
    queryKey: [ROUTE],
    queryFn: async () => (await request<{ job: ImportJob | null }>(ROUTE)).job,
    staleTime: 0,
    refetchInterval: ({ state }) => isRunning(state.data) && POLL_MS,
  })
  const preview = useMutation({ mutationFn: previewOf, networkMode: "always" })
  const start = useMutation({
    mutationFn: (file: File) => {
      const query = { name: file.name, pictures: String(pictures) }
      return request<{ job: ImportJob }>(ROUTE, { method: "POST", query, body: file })
    },
    networkMode: "always",
    onSuccess: (reply) => {
      queryClient.setQueryData([ROUTE], reply.job)
      preview.reset()
    },
  })

  const previewed = preview.data
  const previewPanel = previewed && (
    <Panel title={`Preview of ${previewed.file.name}`} description="Nothing has been changed yet.">
      <div className="flex flex-col items-start gap-y-3 px-6 py-4">
        <CheckField label="Fetch pictures" checked={pictures} onChange={setPictures} />
        <Button
          size="small"
          isLoading={start.isPending}
          onClick={() => start.mutate(previewed.file)}
        >
          Import
        </Button>
        {start.error && (
          <Hint variant="error" role="alert">
            {start.error.message}
          </Hint>
        )}
      </div>
      <Summary summary={previewed.summary} isPreview />
    </Panel>
  )
  return (
    <Page
      title="Import and export"
      description="Bring in a Shopify or WooCommerce export, or your own sheet. Products are matched by SKU, then by handle. None is ever deleted."
      actions={<ExportButton route="/admin/catalogue/export" label="Export the catalogue" />}
      below={previewPanel ?? (job && <JobPanel job={job} />)}
    >
      <div className="px-6 py-4">
        <Field
          label="Catalogue file"
          hint={`CSV or xlsx, up to ${MAX_IMPORT_MEGABYTES} MB. You see a preview first.`}
          error={preview.error?.message}
        >
          {(control) => (
            <input
              {...control}
              type="file"
              accept=".csv,.tsv,.txt,.xlsx"
              className="txt-small"
              disabled={isRunning(job) || preview.isPending}
              onChange={({ target }) => {
                const file = target.files?.[0]
                start.reset()
                if (file) preview.mutate(file)
                // So that the same file can be chosen again once it has been corrected.
                target.value = ""
              }}
            />
          )}
        </Field>
        <Hint role="status">{preview.isPending && "Reading the file…"}</Hint>
      </div>
    </Page>
  )
}

export const config = defineRouteConfig({ label: "Import and export", nested: "/products" })
export const handle = { breadcrumb: (): string => "Import and export" }
