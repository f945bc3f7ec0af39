import { z } from "zod"

const MESSAGE = "words must name the search to dismiss"
export const missedWordsSchema = z.object({ words: z.string(MESSAGE).regex(/^[^\0]+$/, MESSAGE) })
