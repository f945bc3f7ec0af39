export const VIDEOS_PATH = "/videos"

export function videoPath(id: string): string {
  return `/video/${id}`
}
