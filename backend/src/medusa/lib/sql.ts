// The released migration scripts import this path, and cannot be edited.
export { sql } from "#platform/sql"
