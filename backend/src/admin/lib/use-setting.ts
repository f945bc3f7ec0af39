import type { UseQueryResult } from "@tanstack/react-query"
import { useQuery } from "@tanstack/react-query"
import type { SettingName, Settings } from "#contracts/settings/inputs"
import { request } from "./request"

/** A setting as its route sends and takes it. A form of this shape has the route's field names. */
export interface Setting<Name extends SettingName> {
  value: Settings[Name]
}

export function readSetting<Name extends SettingName>(
  name: Name,
  signal?: AbortSignal,
): Promise<Setting<Name>> {
  return request(`/admin/shop-settings/${name}`, { signal })
}

export function useSetting<Name extends SettingName>(name: Name): UseQueryResult<Setting<Name>> {
  return useQuery({
    queryKey: ["shop-settings", name],
    queryFn: ({ signal }) => readSetting(name, signal),
    // A form that started from a cached copy would save over whatever has changed since.
    gcTime: 0,
  })
}

export function saveSetting<Name extends SettingName>(
  name: Name,
  body: Setting<Name>,
): Promise<Setting<Name>> {
  return request(`/admin/shop-settings/${name}`, { method: "POST", body })
}
