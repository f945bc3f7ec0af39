import { z } from "zod"

/** By the names that both jschardet and iconv-lite know. */
export const ENCODING_LABELS = {
  "utf-8": "UTF-8",
  "utf-16": "UTF-16",
  "windows-1252": "Western European (Windows-1252)",
  gb18030: "Simplified Chinese (GBK)",
  big5: "Traditional Chinese (Big5)",
  cp932: "Japanese (Shift-JIS)",
  cp949: "Korean (EUC-KR)",
}

export type Encoding = keyof typeof ENCODING_LABELS
export const ENCODINGS = Object.keys(ENCODING_LABELS) as Encoding[]

const error =
  "The encoding must be one of utf-8, utf-16, windows-1252, gb18030 (GBK), big5, cp932 (Shift-JIS) or cp949 (EUC-KR)."
export const encodingSchema = z.string({ error }).toLowerCase().pipe(z.enum(ENCODINGS, { error }))
