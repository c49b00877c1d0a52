import { expect } from "vitest";
import type { Server } from "../../rig/app.ts";
import { madeUp } from "../../rig/made-up-secrets.ts";

export const token = madeUp("hexKey");

export function apiOf({ url, idle }: Server) {
  const request = (path: string, init: RequestInit = {}) =>
    fetch(url + path, { headers: { authorization: `Bearer ${token}` }, ...init });
  const now = async (path: string): Promise<any> => (await request(`/api/${path}`)).json();
  return {
    request,
    now,
    /** Waits for the first read, and for whatever is queued. */
    get: async (path: string) => {
      await expect.poll(async () => (await now("status")).reading, { timeout: 60_000 }).toBeNull();
      await idle();
      return now(path);
    },
  };
}
