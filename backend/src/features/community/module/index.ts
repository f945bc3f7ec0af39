import { MedusaService, Module } from "@medusajs/framework/utils"
import { ForumMember, ForumPost, ForumReport, ForumThread } from "./models/forum"
import { ForumLike, ForumSubscription, ForumView } from "./models/reactions"

class CommunityService extends MedusaService({
  ForumMember,
  ForumThread,
  ForumPost,
  ForumReport,
  ForumLike,
  ForumSubscription,
  ForumView,
}) {}

export default Module("community", { service: CommunityService })
