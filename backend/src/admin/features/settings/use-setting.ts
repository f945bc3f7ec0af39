import { useQuery, type UseQueryResult } from "@tanstack/react-query"
import type { Origin } from "#contracts/common/edit"
import type { Setting, SettingName } from "#contracts/settings/inputs"
import { request } from "../../lib/request"

export function useSetting<Name extends SettingName>(name: Name): UseQueryResult<Setting<Name>> {
  return useQuery({
    queryKey: ["shop-settings", name],
    queryFn: ({ signal }) =>
      request("GET /admin/shop-settings/:name", { name, signal }) as Promise<Setting<Name>>,
    // A form that started from a cached copy would show values that have changed since.
    gcTime: 0,
  })
}

export function saveSetting<Name extends SettingName>(
  name: Name,
  setting: Setting<Name>,
  origin: Origin<Setting<Name>>,
): Promise<Setting<Name>> {
  const input = { ...setting, ...origin }
  return request("POST /admin/shop-settings/:name", { name, input }) as Promise<Setting<Name>>
}
