import { onceOpen } from "../lib/opening"
import { everySweep } from "../lib/sweeps"
import { forgetOldPlays } from "../workflows/videos/count-play"

export default onceOpen(forgetOldPlays)

export const config = everySweep("forget-plays")
