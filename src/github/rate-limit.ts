import * as z from "zod";

/** A token's hourly limit, as GitHub's latest answer gave it. */
export interface HourlyLimit {
  limit: number;
  remaining: number;
  resetsAt: string;
}

const figureSchema = z
  .string()
  .regex(/^\d{1,10}$/)
  .transform(Number);
const headersSchema = z.object({
  "x-ratelimit-limit": figureSchema,
  "x-ratelimit-remaining": figureSchema,
  "x-ratelimit-reset": figureSchema,
  // GraphQL and search have limits of their own.
  "x-ratelimit-resource": z.literal("core").optional(),
});

/** Undefined where GitHub sets no limit, as Enterprise Server does by default. */
export function hourlyLimitIn(headers: unknown): HourlyLimit | undefined {
  const { data } = headersSchema.safeParse(headers);
  return (
    data && {
      limit: data["x-ratelimit-limit"],
      remaining: data["x-ratelimit-remaining"],
      resetsAt: new Date(data["x-ratelimit-reset"] * 1000).toISOString(),
    }
  );
}
