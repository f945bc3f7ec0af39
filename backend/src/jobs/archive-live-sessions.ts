import { everySweep } from "../lib/sweeps"
import { archiveEndedSessions } from "../workflows/live/sessions"

export default archiveEndedSessions

export const config = everySweep("archive-live-sessions")
