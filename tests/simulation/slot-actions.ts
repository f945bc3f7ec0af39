import { expect } from "vitest"
import { addVan, everyDay, slotsFor } from "../support/delivery"
import { Shopper } from "../support/shopper"
import type { Action } from "./action"
import { persist, type World } from "./world"

/** Priced as Standard is. All lanes want the same few slots, so that those fill up. */
export async function openVan({ admin, shop, goods }: World, capacity: number) {
  const van = await addVan(admin, {
    costPence: 499,
    freeFromPence: 6000,
    slots: everyDay({ capacity }),
  })
  const onlooker = new Shopper(shop)
  await onlooker.add(goods[0])
  const slotIds = (await slotsFor(onlooker, van)).slice(0, 3).map(({ id }) => id)
  return { ...van, capacity, onlooker, slotIds }
}

async function expectNoSlotOverfull({ van, shop }: World) {
  const overfull = await shop.sql(
    "select slot_day from order_record where slot ->> 'optionId' = $1 group by 1 having count(*) > $2",
    [van.id, van.capacity],
  )
  expect(overfull).toEqual([])
}

/** No place has leaked: a slot is full only of orders, and of holds that a crash left to run out. */
export async function expectPlacesToAddUp(world: World) {
  const { van, orders, shop } = world
  await expectNoSlotOverfull(world)
  await persist(async () => {
    const { slots } = (await van.onlooker.cart()).deliveryChoices.find(({ id }) => id === van.id)
    const holds = await shop.sql(
      `select slot ->> 'day' as day from slot_hold h where option_id = $1 and created_at > now() - interval '5 minutes'
         and not exists (select from order_record where sale_id = h.sale_id and slot ->> 'day' = h.slot ->> 'day')
       group by 1, sale_id`,
      [van.id],
    )
    for (const slot of slots.filter(({ id }) => van.slotIds.includes(id))) {
      const booked = orders.filter(
        ({ model }) => model.slotId === slot.id && !model.cancelled,
      ).length
      const held = holds.filter(({ day }) => day === slot.day).length
      expect(slot.unavailable === "Full", slot.id).toBe(booked + held >= van.capacity)
    }
  })
}

export const SLOT_ACTIONS: Record<string, Action> = {
  "move its slot": {
    when: (model) => model.slotId && !model.dispatched && model.toSend > 0,
    async run({ world, dice }, { id, model, member }) {
      const move = { slotId: dice.pick(world.van.slotIds), slotBefore: model.slotId }
      const { status, body } = member
        ? await persist(async () => {
            const reply = await member.shopper.try(`orders/${id}/slots`, move)
            expect(reply.status).toBeLessThan(500)
            return reply
          })
        : await world.ask(`shop-orders/${id}/slots`, move)
      if (status < 300) model.slotId = move.slotId
      else expect(body.message).toMatch(/has just been taken|out of date/)
      if (status === 409) world.count("outcome: slot full")
      await persist(() => expectNoSlotOverfull(world))
    },
  },
  "the van sets out, with a colleague": {
    when: (model) => model.slotId && model.sendable && !model.dispatched && !model.needsWeighing,
    async run({ world }, { id, model }) {
      const body = { stops: [{ id, slotId: model.slotId }], early: true }
      await Promise.all([1, 2].map(() => world.tell("van-stops/set-out", body)))
      for (const line of model.lines) line.sent += model.unsent(line)
      model.unpack()
    },
  },
  "try to move the slot of what has left": {
    when: (model) => model.slotId && (model.cancelled || model.status === "Delivered"),
    async run({ world }, { id, model }) {
      const slotId = world.van.slotIds.find((other) => other !== model.slotId)
      expect((await world.ask(`shop-orders/${id}/slots`, { slotId })).status).toBe(400)
    },
  },
}
