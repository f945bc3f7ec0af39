import type { ReactElement } from "react"
import type { ModeratedMember, ModeratedRow, ThreadFlags } from "#contracts/community/moderation"
import { ActionButton } from "../action-button"
import { ReasonButton } from "./reason-button"

/** The button that sets each, and the one that clears it. */
const FLAGS: [keyof ThreadFlags, string, string][] = [
  ["pinned", "Pin", "Unpin"],
  ["announcement", "Announce", "Stop announcing"],
  ["locked", "Lock", "Unlock"],
]

export function Suspension({ id, name, suspensionReason }: ModeratedMember): ReactElement {
  const route = `/admin/forum-members/${id}`
  return suspensionReason === null ? (
    <ReasonButton
      label="Suspend member"
      title={`Suspend ${name}?`}
      route={`${route}/suspend`}
      hint="They see this, and can still read and shop. Their posts stay."
      successMessage="Member suspended"
    />
  ) : (
    <ActionButton
      label="Reinstate member"
      route={`${route}/reinstate`}
      successMessage="Member reinstated"
    />
  )
}

function PostVerdicts({
  route,
  status,
  appeal,
  opening,
}: ModeratedRow & { route: string }): ReactElement {
  return (
    <>
      {status === "held" && (
        <ActionButton label="Approve" route={`${route}/restore`} successMessage="Post approved" />
      )}
      {status === "hidden" ? (
        <ReasonButton
          key="restore"
          label="Restore"
          title="Restore this post?"
          route={`${route}/restore`}
          optional
          hint="This is kept in the audit log."
          successMessage="Post restored"
        />
      ) : (
        <ReasonButton
          key="hide"
          label="Hide"
          title={opening ? "Hide this whole discussion?" : "Hide this post?"}
          route={`${route}/hide`}
          hint="Its author sees this, and can appeal."
          successMessage="Post hidden"
        />
      )}
      {appeal && (
        <ReasonButton
          label="Refuse appeal"
          title="Keep this post hidden?"
          route={`${route}/hide`}
          hint="Its author sees this in place of the first reason."
          successMessage="Appeal refused"
        />
      )}
    </>
  )
}

export function Verdicts({
  row,
  withFlags,
}: {
  row: ModeratedRow
  withFlags?: boolean
}): ReactElement {
  const { kind, id, status, reports, member, flags, place } = row
  const route = `/admin/${kind === "post" ? "forum-posts" : "chat-messages"}/${id}`
  return (
    <div className="flex flex-wrap gap-2">
      {kind === "post" ? (
        <PostVerdicts {...row} route={route} />
      ) : status === "hidden" ? (
        <ActionButton
          key="restore"
          label="Restore"
          route={`${route}/restore`}
          successMessage="Message restored"
        />
      ) : (
        <ActionButton
          key="hide"
          label="Hide"
          route={`${route}/hide`}
          successMessage="Message hidden"
        />
      )}
      {reports.length > 0 && (
        <ActionButton
          label="Dismiss reports"
          route={`${route}/keep`}
          successMessage="Reports dismissed"
        />
      )}
      {withFlags &&
        flags &&
        FLAGS.map(([flag, set, clear]) => (
          <ActionButton
            key={flag}
            label={flags[flag] ? clear : set}
            route={`/admin/forum-threads/${encodeURIComponent(place.id)}`}
            body={{ [flag]: !flags[flag] }}
            successMessage="Discussion updated"
          />
        ))}
      {member && <Suspension {...member} />}
    </div>
  )
}
