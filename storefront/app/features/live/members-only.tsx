import type { ReactNode } from "react"
import type { Standing } from "#contracts/community/forum"
import { NAME_PATH } from "~/features/community/community-paths"
import { StandingNotice } from "~/features/community/standing-notice"
import { loginPath } from "~/lib/paths"
import { Alert } from "~/ui/alert"
import { Link } from "~/ui/link"

interface MembersOnlyProps {
  standing: Standing
  next: string
  children: ReactNode
}

export function MembersOnly({ standing, next, children }: MembersOnlyProps): ReactNode {
  if (standing.state === "member") return children
  if (standing.state !== "unnamed") return <StandingNotice standing={standing} next={next} />
  return (
    <Alert kind="info">
      <Link to={loginPath(next, NAME_PATH)} className="link">
        Choose a display name
      </Link>{" "}
      to take part.
    </Alert>
  )
}
