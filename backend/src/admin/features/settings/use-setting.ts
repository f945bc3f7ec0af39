import { useQuery, type UseQueryResult } from "@tanstack/react-query"
import type { Setting, SettingName } from "#contracts/settings/inputs"
import { request } from "../../lib/request"

export function readSetting<Name extends SettingName>(
  name: Name,
  signal?: AbortSignal,
): Promise<Setting<Name>> {
  return request("GET /admin/shop-settings/:name", { name, signal }) as Promise<Setting<Name>>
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
  input: Setting<Name>,
): Promise<Setting<Name>> {
  return request("POST /admin/shop-settings/:name", { name, input }) as Promise<Setting<Name>>
}
