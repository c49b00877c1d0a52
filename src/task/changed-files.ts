import * as z from "zod";

export const commitSchema = z.string().regex(/^[0-9a-f]{40}(?:[0-9a-f]{24})?$/);

export const lfsObjectsSchema = z.array(z.string().regex(/^[0-9a-f]{64}$/));

export const changedFileSchema = z.object({
  path: z.string(),
  status: z.enum(["added", "modified", "deleted"]),
  /** Lines. Both are missing for a binary file. */
  added: z.int().nonnegative().optional(),
  removed: z.int().nonnegative().optional(),
  /** Where too many files were deleted to list, the path is a folder, and this is how many of them it held. */
  files: z.int().positive().optional(),
});
export type ChangedFile = z.infer<typeof changedFileSchema>;

const oversizedSchema = z.object({
  path: z.string(),
  files: z.int(),
  bytes: z.number(),
  /** It holds no edit to a tracked file. */
  isNew: z.boolean(),
});
export type Oversized = z.infer<typeof oversizedSchema>;

/** What an agent did that is not in the change. */
export const leftOutSchema = z.object({
  /** Edits to protected paths, which were undone. */
  protectedPaths: z.array(z.string()),
  protectedPatch: z.string(),
  /** Repositories in the tree that are no submodules. */
  repositories: z.array(z.string()),
  /** Files that were there before any agent, or in a folder that was, and that Git neither tracks nor ignores. */
  untracked: z.array(z.string()),
  /** Files under a Git filter that aid cannot apply, copies of them, and edits to the rules that put them there. */
  filtered: z.array(z.string()).optional(),
  /** Files, folders and patterns that would take the change past its limits. */
  oversized: z.array(oversizedSchema).optional(),
  /** Submodules whose pointer and entry in `.gitmodules` stay as they were. */
  submodules: z.array(z.object({ path: z.string(), reason: z.string() })).optional(),
  inSubmodules: z.array(z.string()).optional(),
  /** Files whose name Git refuses, or that it cannot read. */
  unrecordable: z.array(z.string()).optional(),
  /** Files that were missing from an index that lacked most files. */
  stillTracked: z.array(z.string()).optional(),
  /** Caches and build output in set-up's folders and in submodules. The change is whole without them. */
  generated: z.array(z.string()).optional(),
});
export type LeftOut = z.infer<typeof leftOutSchema>;

/** How many paths each list in `LeftOut` keeps. */
export const mostNamed = 1000;
