import { z } from "zod"

export const viewerSchema = z.object({ viewer: z.string().max(100) })
