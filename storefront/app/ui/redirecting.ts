/** For a route that only redirects. With no component, React Router would take it for a file. */
export function Redirecting(): null {
  return null
}
