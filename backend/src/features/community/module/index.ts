import { MedusaService, Module } from "@medusajs/framework/utils"
import { ForumMember, ForumPost, ForumReport, ForumThread } from "./models/forum"

class CommunityService extends MedusaService({
  ForumMember,
  ForumThread,
  ForumPost,
  ForumReport,
}) {}

export default Module("community", { service: CommunityService })
