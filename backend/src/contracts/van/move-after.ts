/** The list with one stop put after another, or first. It stays as it is unless both are in it. */
export function moveAfter<Stop extends { id: string }>(
  stops: Stop[],
  id: string,
  afterId: string | null,
): Stop[] {
  const moved = stops.find((stop) => stop.id === id)
  const rest = stops.filter((stop) => stop !== moved)
  const place = rest.findIndex((stop) => stop.id === afterId) + 1
  if (!moved || (afterId !== null && place === 0)) return stops
  return [...rest.slice(0, place), moved, ...rest.slice(place)]
}
