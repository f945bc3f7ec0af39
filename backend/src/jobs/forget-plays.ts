import { everySweep } from "../lib/sweeps"
import { forgetOldPlays } from "../workflows/videos/count-play"

export default forgetOldPlays

export const config = everySweep("forget-plays")
