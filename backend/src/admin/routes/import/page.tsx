import { defineRouteConfig } from "@medusajs/admin-sdk"
import { ArrowUpTray } from "@medusajs/icons"
import { Button, Hint } from "@medusajs/ui"
import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query"
import type { ReactElement } from "react"
import { useEffect, useRef } from "react"
import { FILE_TOO_LARGE, MAX_IMPORT_BYTES, MAX_IMPORT_MEGABYTES } from "../../../contracts/import"
import type { ImportJob, ImportSummary } from "../../../contracts/import-job"
import { ExportButton } from "../../components/export-button"
import { Field } from "../../components/field"
import { Page } from "../../components/page"
import { request } from "../../lib/request"
import { Guide } from "./guide"
import { JobPanel } from "./job-panel"
import type { Preview } from "./preview-panel"
import { IMPORT_ROUTE, PreviewPanel } from "./preview-panel"

const POLL_MS = 1000
const LOST = "The shop restarted. What was saved is whole, so import the file again to finish it."

function isRunning(job?: ImportJob | null): boolean {
  return Boolean(job && !job.summary && !job.failure)
}

/** Holds the file as it was read, so that what is imported is what was previewed. */
async function previewOf(chosen: File): Promise<Preview> {
  if (chosen.size > MAX_IMPORT_BYTES) throw new Error(FILE_TOO_LARGE)
  const file = new File([await chosen.arrayBuffer()], chosen.name)
  const summary = await request<ImportSummary>("/admin/catalogue/preview", {
    method: "POST",
    body: file,
  })
  const [fault] = summary.errors
  if (fault?.row === null) throw new Error(`${file.name}: ${fault.message}`)
  return { file, summary }
}

export default function ImportPage(): ReactElement {
  const queryClient = useQueryClient()
  const chooser = useRef<HTMLInputElement>(null)
  const { data: job } = useQuery({
    queryKey: [IMPORT_ROUTE],
    queryFn: async (): Promise<ImportJob | null> => {
      const known = queryClient.getQueryData<ImportJob | null>([IMPORT_ROUTE])
      const reply = await request<{ job: ImportJob | null }>(IMPORT_ROUTE)
      // A backend that has restarted knows nothing of the import that it was running.
      return reply.job ?? (known && !known.summary ? { ...known, failure: LOST } : null)
    },
    staleTime: 0,
    refetchInterval: ({ state }) => isRunning(state.data) && POLL_MS,
  })
  const preview = useMutation({ mutationFn: previewOf, networkMode: "always" })
  const running = isRunning(job)
  // Medusa's own pages would otherwise show the products as they last saw them.
  useEffect(() => {
    if (running) return () => void queryClient.invalidateQueries({ refetchType: "none" })
  }, [running, queryClient])

  const onStart = (started: ImportJob): void => {
    queryClient.setQueryData([IMPORT_ROUTE], started)
    preview.reset()
  }
  const latest = job && (running || preview.isIdle) ? <JobPanel job={job} /> : <Guide />
  return (
    <Page
      title="Import and export"
      description="Bring in a Shopify or WooCommerce export, or your own sheet. An import adds and updates products, and never deletes one."
      actions={<ExportButton route="/admin/catalogue/export" label="Export the catalogue" />}
      below={
        preview.data ? (
          <PreviewPanel {...preview.data} onStart={onStart} onCancel={preview.reset} />
        ) : (
          latest
        )
      }
    >
      <div className="px-6 py-4">
        <Field
          label="Catalogue file"
          hint={`CSV or xlsx, up to ${MAX_IMPORT_MEGABYTES} MB. You see a preview first.`}
          error={preview.error?.message}
        >
          {({ id, "aria-describedby": notes }) => (
            <div className="flex items-center gap-x-3">
              <Button
                size="small"
                variant={preview.data ? "secondary" : "primary"}
                aria-describedby={notes}
                disabled={running}
                isLoading={preview.isPending}
                onClick={() => chooser.current?.click()}
              >
                <ArrowUpTray aria-hidden />
                Choose a file
              </Button>
              <Hint role="status">{preview.isPending && `Reading ${preview.variables.name}…`}</Hint>
              <input
                id={id}
                ref={chooser}
                type="file"
                accept=".csv,.tsv,.txt,.xlsx"
                hidden
                disabled={running || preview.isPending}
                onChange={({ target }) => {
                  const file = target.files?.[0]
                  if (file) preview.mutate(file)
                  // So that the same file can be chosen again once it has been corrected.
                  target.value = ""
                }}
              />
            </div>
          )}
        </Field>
      </div>
    </Page>
  )
}

export const config = defineRouteConfig({ label: "Import and export", nested: "/products" })
export const handle = { breadcrumb: (): string => "Import and export" }
