import { onceOpen } from "../lib/opening"
import { everySweep } from "../lib/sweeps"
import { archiveEndedSessions } from "../workflows/live/sessions"

export default onceOpen(archiveEndedSessions)

export const config = everySweep("archive-live-sessions")
