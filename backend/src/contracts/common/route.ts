import { z } from "zod"

export interface RouteContract {
  /** The JSON body of a POST, and otherwise the query. */
  input?: z.ZodType
  /** Without one, the reply is `{}`. */
  reply?: z.ZodType
  /** The body is a file, so the input goes in the query. */
  takesFile?: true
  /** The handler writes a file or a stream itself. */
  givesFile?: true
}

/** A feature's routes, each under its method and path. */
export type RouteMap = Record<
  `${"GET" | "POST" | "DELETE"} /${"admin" | "shop"}/${string}`,
  RouteContract
>

/** A type that the compiler checks at both ends. Nothing checks it while the shop runs. */
export function shape<Type>(): z.ZodType<Type, Type> {
  return z.custom<Type>()
}

/** The input of a route whose query repeats names, as a listing's filters do. */
export const searchParams = z.instanceof(URLSearchParams)
