import { Eye, PencilSquare } from "@medusajs/icons"
import { Badge, Button, Drawer, IconButton } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import type { VideoRow } from "#contracts/videos/video-form"
import { DeleteButton, failedToDelete } from "../../components/delete-button"
import { Page } from "../../components/page"
import { type Column, PagedTable } from "../../components/paged-table"
import { VideoDialog } from "../../features/videos/video-dialog"
import { VideoPreview } from "../../features/videos/video-preview"
import { request } from "../../lib/request"

const COLUMNS: Column<VideoRow>[] = [
  {
    heading: "Title",
    cell: ({ title, featured }) => (
      <>
        {title} {featured && <Badge size="2xsmall">Featured</Badge>}
      </>
    ),
  },
  { heading: "Type", cell: ({ type }) => type, secondary: true },
  { heading: "Chef", cell: ({ chef }) => chef || "N/A", secondary: true },
  { heading: "Views", cell: ({ views }) => views.toLocaleString("en-GB"), secondary: true },
]
const SMALL = { size: "small", variant: "transparent" } as const

export default function VideosPage(): ReactElement {
  const [dialog, setDialog] = useState<{ video?: VideoRow }>()
  const [previewed, setPreviewed] = useState<VideoRow>()
  return (
    <Page
      title="Video Management"
      description="The shop's library of YouTube videos. Link one to a product on that product's page."
      actions={
        <Button size="small" onClick={() => setDialog({})}>
          Add New Video
        </Button>
      }
    >
      <PagedTable
        route="GET /admin/videos"
        label="Videos"
        searchLabel="Search videos"
        columns={COLUMNS}
        empty={{ title: "No videos found", message: "Add one with its YouTube link." }}
        noResults={{ title: "No videos found", message: "Try a different search." }}
        rowActions={(video) => (
          <div className="flex gap-x-1">
            <IconButton
              {...SMALL}
              aria-label={`Preview ${video.title}`}
              onClick={() => setPreviewed(video)}
            >
              <Eye />
            </IconButton>
            <IconButton
              {...SMALL}
              aria-label={`Edit ${video.title}`}
              onClick={() => setDialog({ video })}
            >
              <PencilSquare />
            </IconButton>
            <DeleteButton
              name={video.title}
              question="Are you sure you want to delete this video?"
              run={() =>
                request("DELETE /admin/videos/:id", { id: video.id }).catch(failedToDelete("video"))
              }
              successMessage="Video deleted successfully"
              refreshes="GET /admin/videos"
            />
          </div>
        )}
      />
      {dialog && <VideoDialog {...dialog} onClose={() => setDialog(undefined)} />}
      {previewed && (
        <Drawer open onOpenChange={() => setPreviewed(undefined)}>
          <Drawer.Content aria-describedby={undefined} className="lg:max-w-4xl">
            <Drawer.Header>
              <Drawer.Title>Video Preview</Drawer.Title>
            </Drawer.Header>
            <Drawer.Body className="overflow-y-auto">
              <VideoPreview video={previewed} embedded />
            </Drawer.Body>
          </Drawer.Content>
        </Drawer>
      )}
    </Page>
  )
}

export const handle = { breadcrumb: (): string => "Videos" }
