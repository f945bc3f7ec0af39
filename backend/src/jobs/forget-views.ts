import { everySweep } from "../lib/sweeps"
import { forgetOldViews } from "../workflows/community/reactions"

export default forgetOldViews

export const config = everySweep("forget-views")
