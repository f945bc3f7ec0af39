import { Button, Tabs } from "@medusajs/ui"
import type { ReactElement } from "react"
import type { MailAttachment } from "#contracts/mail/content"
import { MAIL_CONTENT_DAYS, type MailView } from "#contracts/mail/message"
import { EmptyState } from "../../components/query-state"
import { saveFile } from "../../lib/request"

const WITHHELD = {
  secret: {
    title: "This message is private",
    message: "It holds a link that acts in its recipient's name, so only they can read it.",
  },
  cleared: {
    title: "This message has been cleared",
    message: `Messages are kept for ${MAIL_CONTENT_DAYS} days.`,
  },
}

/** The page runs no script and has no access to the dashboard. Its links open in a new tab. */
function Sandbox({ title, html }: { title: string; html: string }): ReactElement {
  return (
    <iframe
      title={title}
      sandbox="allow-popups allow-popups-to-escape-sandbox"
      srcDoc={html.replace("<head>", '$&<base target="_blank">')}
      className="block h-[75vh] w-full border-t bg-white"
    />
  )
}

function Attachment({ filename, content, contentType }: MailAttachment): ReactElement {
  return (
    <>
      <div className="border-t px-6 py-3">
        <Button
          size="small"
          variant="secondary"
          onClick={() => saveFile(filename, new Blob([content], { type: contentType }))}
        >
          Download
        </Button>
      </div>
      {contentType.startsWith("text/html") && <Sandbox title={filename} html={content} />}
    </>
  )
}

export function MailContent({ withheld, html, text, attachments }: MailView): ReactElement {
  if (withheld) return <EmptyState {...WITHHELD[withheld]} />
  return (
    <Tabs defaultValue="html">
      <Tabs.List className="flex-wrap px-6 py-3">
        <Tabs.Trigger value="html">Message</Tabs.Trigger>
        <Tabs.Trigger value="text">Plain text</Tabs.Trigger>
        {attachments.map(({ filename }, index) => (
          <Tabs.Trigger key={index} value={String(index)}>
            {filename}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      <Tabs.Content value="html">
        <Sandbox title="Message" html={html ?? ""} />
      </Tabs.Content>
      <Tabs.Content value="text">
        <pre className="txt-small border-t px-6 py-4 [overflow-wrap:anywhere] whitespace-pre-wrap">
          {text}
        </pre>
      </Tabs.Content>
      {attachments.map((attachment, index) => (
        <Tabs.Content key={index} value={String(index)}>
          <Attachment {...attachment} />
        </Tabs.Content>
      ))}
    </Tabs>
  )
}
