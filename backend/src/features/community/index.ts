export { fileReport } from "./file-report"
export { readForumPage } from "./forum-page"
export { chooseName, requireMember } from "./member"
export { judgePost, resolveReports, setSuspension, setThreadFlags } from "./moderate"
export { searchChat, searchMembers, searchPosts, searchQueue } from "./moderation-queue"
export { appealPost, deletePost } from "./own-post"
export { personalPosts } from "./personal-posts"
export { countView, forgetOldViews, setLike, subscribe } from "./reactions"
export {
  findMember,
  isForumOpen,
  requireOpenForum,
  SHOP_MEMBER_ID,
  standingOf,
} from "./read-members"
export { readPostPlace, readThreadPage } from "./read-posts"
export { forumSitemap, readCommunityActivity } from "./read-threads"
export { unsubscribe, unsubscribeByToken } from "./reply-mails"
export { editPost, reply, startThread } from "./write-post"
