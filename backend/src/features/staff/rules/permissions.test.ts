import { expect, test } from "vitest"
import { ROUTES } from "#contracts/routes"
import { mayCall } from "./permissions"

const asRole = (role: Parameters<typeof mayCall>[0]["role"], route: string) =>
  mayCall({ id: "user_me", role }, ...(route.split(" ") as [string, string]))

test("each route of ours has its line in the table, unless it is about staff or keys", () => {
  const forOwners = Object.keys(ROUTES).filter(
    (route) => route.includes(" /admin/") && !asRole("manager", route),
  )
  expect(forOwners.sort()).toEqual([
    "DELETE /admin/invites/:id",
    "DELETE /admin/users/:id",
    "GET /admin/staff",
    "POST /admin/invites/:id/resend",
    "POST /admin/staff-invitations",
    "POST /admin/staff/:id",
    "POST /admin/till-keys",
  ])
})

test.each([
  ["driver", "HEAD /Admin/VAN-RUN/", true],
  ["driver", "POST /admin/van-run", false],
  ["driver", "GET /admin/van-run/costs", false],
  ["driver", "POST /admin/van-stops/a/b/deliver", false],
  ["picker", "POST /admin/picking/anything/beneath", true],
  ["picker", "GET /admin/orders/admin/picking", false],
  [null, "POST /admin/users/user_me", true],
  [null, "DELETE /admin/users/user_me", false],
  [null, "POST /admin/users/user_me/reset-password", false],
  [null, "POST /admin/users/user_other", false],
] as const)("%s, %s: %s", (role, route, allowed) => {
  expect(asRole(role, route)).toBe(allowed)
})
