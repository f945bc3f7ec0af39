import { type ReactElement, useState } from "react"
import { Page } from "../../components/page"
import { QueryState } from "../../components/query-state"
import { NewsAlarm } from "./news-alarm"
import { useOfflineCopy } from "./offline/use-offline-copy"
import { useSteadyFrame } from "./offline/use-steady-frame"
import { QueueScreen } from "./queue/queue-screen"
import { useWalk } from "./use-walk"
import type { Finished } from "./walk/use-finish"
import { WalkScreen } from "./walk/walk-screen"

/** The walk if the picker has totes, and otherwise the queue. */
export function PickingScreens({ pickerId }: { pickerId: string }): ReactElement {
  const { walk, query } = useWalk(pickerId)
  const [isAdding, setIsAdding] = useState(false)
  const [finished, setFinished] = useState<Finished[]>([])
  const { totes, news } = walk.kept
  useSteadyFrame()
  useOfflineCopy(pickerId, totes.length > 0, !walk.failure)

  if (totes.length > 0 && !isAdding)
    return (
      <WalkScreen
        walk={walk}
        finished={finished}
        onFinished={(one) => setFinished((others) => [...others, one])}
        onAddTotes={() => setIsAdding(true)}
      />
    )
  if (totes.length === 0 && !query.data)
    return (
      <Page title="Picking">
        <QueryState query={query} failureTitle="Your totes could not be loaded">
          {() => <></>}
        </QueryState>
      </Page>
    )
  return (
    <>
      <QueueScreen
        walk={walk}
        finished={finished}
        onLeave={() => {
          setIsAdding(false)
          setFinished([])
        }}
      />
      {news[0] && <NewsAlarm walk={walk} news={news[0]} />}
    </>
  )
}
