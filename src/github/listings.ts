import * as z from "zod";
import type { Repository } from "./api-client.ts";
import { readReply } from "./api-errors.ts";
import { type Comment, commentSchema } from "./comments.ts";
import { type Issue, issueSchema } from "./issues.ts";

export const pageSize = 100;
/** GitHub refuses any later one. */
export const lastPageOfIssues = 99;

/** One page of all of a repository's comments or issues, the newest first. */
export interface Page<Item> {
  items: Item[];
  isLast: boolean;
  /** When GitHub answered, by its own clock. */
  answeredAt: number;
}

interface PageQuery {
  page: number;
  /** Only those that changed at this time or later. */
  since?: string;
}

export async function pageOfComments({ client, at }: Repository, query: PageQuery): Promise<Page<Comment>> {
  const reply = await client.rest.issues.listCommentsForRepo({ ...at, ...query, ...newestFirst });
  return pageOf(reply, commentSchema, "the repository's comments");
}

/** Pull requests are among them. */
export async function pageOfIssues({ client, at }: Repository, query: PageQuery): Promise<Page<Issue>> {
  const reply = await client.rest.issues.listForRepo({ ...at, ...query, ...newestFirst, state: "all" });
  return pageOf(reply, issueSchema, "the repository's issues");
}

const newestFirst = { sort: "created", direction: "desc", per_page: pageSize } as const;

function pageOf<Item>(
  { data, headers }: { data: unknown; headers: { date?: string; link?: string } },
  schema: z.ZodType<Item>,
  what: string,
): Page<Item> {
  const items = readReply(z.array(schema), data, what);
  return {
    items,
    isLast: !headers.link?.includes('rel="next"'),
    answeredAt: Date.parse(headers.date ?? "") || Date.now(),
  };
}
