import { type ReactElement, useEffect } from "react"
import { Alarm, AlarmList } from "./parts/alarm"
import { ToteContents } from "./parts/tote-contents"
import { type News, tick } from "./rules/outbox"
import { contentsOf, describePick, shortName } from "./rules/wording"
import { signal } from "./signals"
import type { OwnWalk } from "./use-walk"

const WHAT_TO_DO = {
  taken: "Hand them the tote, or put its goods back if they have their own.",
  packed: "If it was packed from another tote, put this one's goods back.",
  dropped: "Put its goods back.",
}

/** What a colleague or another phone has done to this walk. */
export function NewsAlarm({
  walk,
  news,
  held = 0,
}: {
  walk: OwnWalk
  news: News
  held?: number
}): ReactElement {
  const waiting = walk.kept.news.length
  useEffect(() => signal("alarm"), [waiting])
  const dismiss = (): void => walk.change((kept) => ({ ...kept, news: kept.news.slice(1) }))
  const seen = { held, answers: [{ label: "OK", onPress: dismiss }] }

  switch (news.is) {
    case "gone": {
      const { tote, message, fate, unsentIds } = news
      if (fate === "finished")
        return (
          <Alarm
            title={`Tote ${tote.tote} is done`}
            messages={[message, "Its packing slip is under Finished by you."]}
            {...seen}
          />
        )
      const contents = contentsOf(tote.lines)
      const unsent = contentsOf(tote.lines.filter(({ id }) => unsentIds.includes(id)))
      return (
        <Alarm
          title={
            fate === "packed"
              ? `Tote ${tote.tote} has been finished`
              : `Stop. Tote ${tote.tote} is no longer yours`
          }
          messages={contents.length > 0 ? [message, WHAT_TO_DO[fate]] : [message]}
          {...seen}
        >
          {contents.length > 0 && (
            <div className="flex flex-col gap-y-1">
              {fate === "taken" && (
                <AlarmList heading="Their phone does not know of:" entries={unsent} />
              )}
              <ToteContents heading="In the tote:" lines={tote.lines} />
            </div>
          )}
        </Alarm>
      )
    }
    case "note":
      return <Alarm title={news.title} messages={news.messages} {...seen} />
    case "removed":
      return (
        <Alarm
          title={`Stop. Tote ${news.tote} has changed`}
          messages={["Some of its lines are no longer wanted."]}
          {...seen}
        >
          {contentsOf(news.lines).length > 0 && (
            <ToteContents heading="Put back on the shelf:" lines={news.lines} />
          )}
        </Alarm>
      )
    case "clash": {
      const { theirs, mine, tote } = news
      const keepMine = (): void => {
        walk.change((kept) => tick(kept, theirs.id, mine))
        dismiss()
      }
      return (
        <Alarm
          title="Ticked on two phones"
          messages={[`Look in tote ${tote} for ${shortName(theirs)}. Which is right?`]}
          held={held}
          answers={[
            { label: `This phone: ${describePick({ ...theirs, ...mine })}`, onPress: keepMine },
            { label: `The other: ${describePick(theirs)}`, onPress: dismiss },
          ]}
        />
      )
    }
  }
}
