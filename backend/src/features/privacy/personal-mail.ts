import type { PersonalDataPart } from "#features/accounts"
import { ownOrderBindings } from "#features/orders"
import { PARCELS } from "#medusa/tables/views"
import { sql } from "#platform/sql"

// By its key, and by its address only where nobody else may hold that. Never a staff login's.
const OWN_MAIL = `
  split_part(key, ':', 2) in (
    with orders as (select order_id as id from order_record where account_id = :ownerId)
    select cast(:ownerId as text) union select id from orders
    union select id from ${PARCELS} parcel where order_id in (select id from orders)
    union select id from issued_document where order_id in (select id from orders))
  or split_part(key, ':', 3) in (select id from forum_member where account_id = :ownerId)
  or (recipient = :provenEmail and not starts_with(key, 'staff-')
    and not exists (select from shopper_account where email = :provenEmail and id <> :ownerId))`

// These go to the owner, and can quote a driver's note.
const ABOUT_OWN_ORDERS = `
  starts_with(key, 'attention:')
  and substring(key from 'order_[0-9A-Z]+$') in (select order_id from order_record where account_id = :ownerId)`

export const personalMail: PersonalDataPart = {
  name: "emails",
  read: (container, shopper) =>
    sql(
      container,
      `select subject, created_at as "writtenAt" from outgoing_mail where ${OWN_MAIL} order by created_at`,
      ownOrderBindings(shopper),
    ),
  // The rows stay, or a sweep would write the same e-mails again.
  erase: (container, { accountId: ownerId, provenEmail }) =>
    sql(
      container,
      `update outgoing_mail set recipient = '', subject = 'Erased with its account', content = null,
         last_error = null, status = case when status = 'waiting' then 'failed' else status end
       where ${OWN_MAIL} or (${ABOUT_OWN_ORDERS})`,
      { ownerId, provenEmail },
    ),
}
