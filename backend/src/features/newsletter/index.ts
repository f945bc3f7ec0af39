export { personalSubscription } from "./personal-subscription"
export { askToSubscribe, confirmSubscription } from "./subscribe"
export { unsubscribe, unsubscribeByToken, unsubscribeLink } from "./unsubscribe"
