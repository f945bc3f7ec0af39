import type { AuditChange } from "#contracts/audit/entry"
import { capitalised, nounOf } from "#contracts/audit/nouns"
import { ORDER_STEPS } from "#contracts/orders/steps"

const STEPS = Object.entries(ORDER_STEPS).map(([step, { label }]): [string, string] => [
  `${step.replaceAll("-", "_")}_order`,
  `Pressed “${label}” on order`,
])

/** For the actions that do not read well as a verb and a noun. */
const TITLES = new Map([
  ...STEPS,
  ...Object.entries({
    cancel_order: "Cancelled order",
    create_order: "Took order",
    create_order_short_pick: "Marked goods as missing",
    create_order_problem: "Settled a reported problem",
    create_order_refund: "Refunded order",
    create_order_payment: "Recorded payment",
    create_order_slot: "Moved order to another slot",
    create_order_fulfillment: "Packed order",
    cancel_order_fulfillment: "Unpacked parcel",
    create_order_fulfillment_shipment: "Shipped parcel",
    shipment_fulfillment: "Shipped parcel",
    mark_as_delivered_order_fulfillment: "Marked parcel as delivered",
    mark_as_paid_payment_collection: "Marked order as paid",
    refund_payment: "Refunded order",
    create_return: "Began return",
    create_return_request_item: "Added goods to return",
    request_return: "Confirmed return",
    receive_return: "Began receiving return",
    create_return_receive_item: "Counted returned goods",
    create_return_dismiss_item: "Counted damaged returns",
    confirm_return_receive: "Received return",
    convert_to_order_draft_order: "Made an order of a draft",
    dispatch_order_queue: "Dispatched orders",
    create_order_queue_mail: "Changed own e-mails of new orders",
    create_moderation_queue_mail: "Changed own e-mails of moderation",
    keep_forum_post: "Dismissed reports of forum post",
    keep_chat_message: "Dismissed reports of chat message",
    refuse_appeal_forum_post: "Refused appeal for forum post",
    refuse_appeal_chat_message: "Refused appeal for chat message",
    take_picking: "Took for picking",
    put_back_picking: "Put back unpicked",
    finish_picking: "Finished picking",
    update_courier_order: "Corrected parcel label",
    create_courier_label_file: "Made courier label file",
    create_courier_despatch_file: "Took in despatch file",
    set_out_van_stop: "Set out with orders",
    deliver_van_stop: "Handed over order",
    bring_back_van_stop: "Brought order back",
    reopen_van_stop: "Reopened van stop",
    count_van_stop: "Counted bags",
    move_van_stop: "Moved van stop",
    update_delivery_option_closed_day: "Closed a delivery day",
    delete_delivery_option_closed_day: "Reopened a delivery day",
    create_stock_receipt: "Received goods",
    create_stock_count: "Counted stock",
    create_stock_markdown: "Changed reduced price",
    waste_stock: "Recorded waste",
    update_pack_barcode: "Added barcode",
    update_inventory_item_location_level: "Changed stock",
    create_inventory_item_location_level: "Added stock at a location",
    batch_inventory_item_location_level: "Changed stock",
    create_till_key: "Made a key for a till",
    create_till_sale: "Recorded till sales",
    create_redirect_file: "Loaded file of redirects",
    decline_checklist: "Turned down a suggestion",
    create_till_file: "Took in till file",
    import_catalogue: "Imported catalogue",
    undo_catalogue_import: "Undid import",
    create_recall: "Began recall",
    tell_recall: "Told buyers of recall",
    update_product_link: "Changed linked videos or articles",
    export_product: "Exported products",
    export_order: "Exported orders",
    batch_product: "Changed products",
    batch_product_variant: "Changed packs",
    batch_product_option: "Changed product options",
    create_product_category_product: "Changed products in category",
    create_product_collection_product: "Changed products in collection",
    create_sales_channel_product: "Changed products in sales channel",
    create_price_list_product: "Took products off price list",
    batch_price_list_price: "Changed prices in price list",
    batch_promotion_rule: "Changed who can use promotion",
    batch_promotion_target_rule: "Changed what promotion applies to",
    batch_promotion_buy_rule: "Changed what promotion asks for",
    create_customer_group_customer: "Changed members of customer group",
    create_customer_customer_group: "Changed groups of customer",
    delete_customer: "Erased customer",
    create_invite: "Invited member of staff",
    delete_invite: "Withdrew invitation",
    delete_user: "Removed member of staff",
    reset_password_user: "Began password reset",
    retry_mail: "Sent e-mail again",
    remove_review: "Removed review",
    delete_missed_search: "Dismissed missed search",
    create_upload: "Uploaded file",
  }),
])

const PAST: Record<string, string> = {
  create: "added",
  update: "changed",
  batch: "changed",
  cancel: "cancelled",
  hide: "hid",
  resend: "resent",
  run: "ran",
}

function pastOf(verb: string): string {
  return Object.hasOwn(PAST, verb) ? String(PAST[verb]) : `${verb.replace(/e$/, "")}ed`
}

/** An action in plain words. One that is not listed is worded from its name. */
export function titleOf(action: string, changes: AuditChange[]): string {
  const isAll = (pattern: RegExp): boolean =>
    changes.length > 0 && changes.every(({ field, was }) => was !== null && pattern.test(field))
  if (/^(update|batch)_product/.test(action)) {
    if (isAll(/(^| › )Price( per kg)?( › |$)/)) return "Changed price"
    if (isAll(/(^| › )Stock$/)) return "Changed stock"
  }
  if (action === "take_picking" && changes.some(({ field }) => field === "From")) {
    return "Took over picking"
  }
  if (action === "restore_forum_post" && changes.some(({ was }) => /^held$/i.test(was ?? ""))) {
    return "Approved forum post"
  }
  const [verb = "", ...nouns] = action.split("_")
  return TITLES.get(action) ?? capitalised(`${pastOf(verb)} ${nounOf(nouns.join("_"))}`.trim())
}
