import { MessageCircle } from "lucide-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { threadPath } from "@contracts/community"

export function CommentButton({
  kind,
  slug,
}: {
  kind: "article" | "recipe"
  slug: string
}): ReactNode {
  return (
    <Link to={threadPath(`${kind}:${slug}`)} className="button button-outline">
      <MessageCircle size={18} /> Comments
    </Link>
  )
}
