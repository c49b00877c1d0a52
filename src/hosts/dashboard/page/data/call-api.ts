/** The address of the page may hold credentials, which `fetch` refuses. */
export function apiUrl(path: string): string {
  return new URL(`api/${path}`, location.origin + location.pathname).href;
}

/** Whatever goes wrong, the error's message is a sentence for the reader. */
export async function callApi<Answer>(path: string, { method = "GET", timeoutMs = 60_000 } = {}): Promise<Answer> {
  const options = { method, headers: { "x-aid-page": "1" }, signal: AbortSignal.timeout(timeoutMs) };
  const response = await fetch(apiUrl(path), options).catch((cause: unknown) => {
    throw new Error("aid's server does not answer.", { cause });
  });
  const answer: (Answer & { error?: string }) | undefined = await response.json().catch(() => undefined);
  if (response.ok && answer) return answer;
  throw new Error(answer?.error ?? `aid's server gave an answer that cannot be read, with status ${response.status}.`);
}

export function failureText(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
