import { onceOpen } from "../lib/opening"
import { everySweep } from "../lib/sweeps"
import { forgetOldViews } from "../workflows/community/reactions"

export default onceOpen(forgetOldViews)

export const config = everySweep("forget-views")
