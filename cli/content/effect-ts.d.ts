// Contentlayer is built on @effect-ts, whose package exports hide its types from ES modules.
// These are the few parts that contentlayer.ts uses. Needs and errors are not tracked.

declare module "@effect-ts/core/Either" {
  export type Either<Left, Right> = { left: Left } | { right: Right }
}

declare module "@effect-ts/core/Collections/Immutable/Chunk" {
  export function unsafeHead<Value>(chunk: Iterable<Value>): Value
}

declare module "@effect-ts/core/Effect" {
  import type { Either } from "@effect-ts/core/Either"

  export interface Effect<Needs, Failure, Value> {
    readonly types: [Needs, Failure, Value]
  }
  type Task<Value> = Effect<unknown, unknown, Value>

  export function map_<From, To>(task: Task<From>, convert: (value: From) => To): Task<To>
  export function absolve<Value>(task: Task<Either<unknown, Value>>): Task<Value>
  export function provide(service: unknown): <Value>(task: Task<Value>) => Task<Value>
  export function provideSomeLayer(layer: unknown): <Value>(task: Task<Value>) => Task<Value>
  export function runPromise<Value>(task: Task<Value>): Promise<Value>
}

declare module "@effect-ts/core/Effect/Experimental/Stream" {
  import type { Effect } from "@effect-ts/core/Effect"

  export interface Stream<Needs, Failure, Value> {
    readonly types: [Needs, Failure, Value]
  }

  export function take_<Source>(stream: Source, count: number): Source
  export function runCollect<Value>(
    stream: Stream<unknown, unknown, Value>,
  ): Effect<unknown, unknown, Iterable<Value>>
}
