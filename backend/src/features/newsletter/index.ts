export { personalSubscription } from "./personal-subscription"
export { askToSubscribe, confirmSubscription } from "./subscribe"
export { exportSubscribers, removeSubscriber, searchSubscribers } from "./subscribers"
export { unsubscribeByToken } from "./unsubscribe"
