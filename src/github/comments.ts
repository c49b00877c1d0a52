import * as z from "zod";
import { hasMarker } from "../task/hidden-markers.ts";
import type { Repository } from "./api-client.ts";
import { createOnce, readReply, undefinedOnStatus } from "./api-errors.ts";
import { bodySchema, withHtml } from "./issues.ts";
import { userSchema } from "./user-permissions.ts";

export const commentSchema = z.object({
  id: z.int(),
  body: bodySchema,
  body_html: z.string().optional(),
  /** Null for a deleted account. */
  user: userSchema.nullable(),
  /** Only a hint at whose permission is worth looking up. */
  author_association: z.string().optional(),
  created_at: z.string(),
  updated_at: z.string(),
  html_url: z.string(),
  /** Missing on a review comment. */
  issue_url: z.string().optional(),
});
export type Comment = z.infer<typeof commentSchema>;
const commentsSchema = z.array(commentSchema);

/** How far this machine's clock may be ahead of GitHub's. */
export const clockSlackMs = 5 * 60_000;

interface Listing {
  since?: string;
  html?: boolean;
  /** Whose text is wanted beside aid's own. The rest is dropped page by page, since a thread can hold 160 MB. */
  keeps?: (comment: Comment) => boolean | Promise<boolean>;
}

export async function listComments(
  { client, at }: Repository,
  number: number,
  { since, html, keeps }: Listing = {},
): Promise<Comment[]> {
  const query = { ...at, issue_number: number, per_page: 100, ...(since && { since }), ...(html && withHtml) };
  const comments: Comment[] = [];
  for await (const { data } of client.paginate.iterator(client.rest.issues.listComments, query)) {
    for (const comment of readReply(commentsSchema, data, `the comments of #${number}`)) {
      const isKept = hasMarker(comment.body) || (await keeps?.(comment));
      comments.push(isKept ? comment : { ...comment, body: "", body_html: undefined });
    }
  }
  return comments;
}

export function postComment(repository: Repository, number: number, text: string): Promise<Comment> {
  const { client, at, redact } = repository;
  const body = redact(text);
  const since = new Date(Date.now() - clockSlackMs).toISOString();
  return createOnce(
    async () =>
      readReply(
        commentSchema,
        (await client.rest.issues.createComment({ ...at, issue_number: number, body })).data,
        `the new comment on #${number}`,
      ),
    async () => (await listComments(repository, number, { since })).findLast((it) => it.body.trim() === body.trim()),
  );
}

/** Gives false when the comment has been deleted. */
export async function editComment({ client, at, redact }: Repository, id: number, body: string): Promise<boolean> {
  const response = await undefinedOnStatus(
    [404],
    client.rest.issues.updateComment({ ...at, comment_id: id, body: redact(body) }),
  );
  return response !== undefined;
}

export async function deleteComment({ client, at }: Repository, id: number): Promise<void> {
  await undefinedOnStatus([404], client.rest.issues.deleteComment({ ...at, comment_id: id }));
}

/** The number of the issue or pull request that a comment is on. */
export function threadOf({ issue_url = "" }: Comment): number {
  return Number(issue_url.split("/").at(-1));
}

/** The first hundred of the repository's comments that were written or edited after a time. */
export async function commentsChangedAfter({ client, at }: Repository, time: Date): Promise<Comment[]> {
  const query = { ...at, since: time.toISOString(), sort: "updated", direction: "asc", per_page: 100 } as const;
  return readReply(commentsSchema, (await client.rest.issues.listCommentsForRepo(query)).data, "the latest comments");
}

/** Undefined when it has been deleted. */
export async function textOfComment({ client, at }: Repository, id: number): Promise<string | undefined> {
  const response = await undefinedOnStatus([404], client.rest.issues.getComment({ ...at, comment_id: id }));
  return response && readReply(commentSchema, response.data, `comment ${id}`).body;
}
