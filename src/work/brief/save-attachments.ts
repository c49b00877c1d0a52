import { mkdir, writeFile } from "node:fs/promises";
import { join, parse } from "node:path";
import { unescape } from "node:querystring";
import type { WorkContext } from "../work-context.ts";
import type { GitHubAccess } from "../work-input.ts";
import type { AttachmentLink } from "./attachment-links.ts";
import { download } from "./download-attachment.ts";
import type { BriefSecrets } from "./pasted-secrets.ts";

export type Attachment = { url: string } & ({ path: string; type: string; bytes: number } | { whyNot: string });

interface Destination {
  /** Stands for the checkout's root. */
  root: string;
  /** From that root. */
  folder: string;
  secrets: BriefSecrets;
}

const mostFiles = 100;
const mostBytesInAll = 250 * 2 ** 20;
const atOnce = 3;
const pictureExtension = /^(?:png|jpe?g|gif|webp)$/i;

/** Saves what can be had, typed by its bytes and with the secrets in text replaced, and says why the rest could not. */
export async function saveAttachments(
  links: readonly AttachmentLink[],
  { repository, attachmentsToken }: GitHubAccess,
  destination: Destination,
  context: WorkContext,
): Promise<Attachment[]> {
  const attachments: Attachment[] = [];
  const names = new Set<string>();
  let total = 0;
  for (let first = 0; first < links.length; first += atOnce) {
    context.signal.throwIfAborted();
    const batch = links.slice(first, first + atOnce).map(async (link, offset) => {
      const isPastLimit = first + offset >= mostFiles || total > mostBytesInAll;
      const pastLimit = { whyNot: `aid takes at most ${mostFiles} files and ${mostBytesInAll / 2 ** 20} MB` };
      return {
        link,
        got: isPastLimit ? pastLimit : await download(link, repository.site, attachmentsToken, context.signal),
      };
    });
    for (const { link, got } of await Promise.all(batch)) {
      const url = link.url.origin + link.url.pathname;
      total += "bytes" in got ? got.bytes.length : 0;
      attachments.push({
        url,
        ...("bytes" in got ? await save(link.url, got.bytes, names, destination, context) : got),
      });
    }
  }
  return attachments;
}

async function save(
  url: URL,
  bytes: Buffer,
  names: Set<string>,
  { root, folder, secrets }: Destination,
  { redactor }: WorkContext,
): Promise<{ path: string; type: string; bytes: number }> {
  const { fileTypeFromBuffer } = await import("file-type");
  const detected = await fileTypeFromBuffer(bytes).catch(() => undefined);
  const isText = !bytes.includes(0) && (!detected || /^text\/|xml|rtf/.test(detected.mime));
  const given = parse(safeName(url.pathname.includes("/files/") ? redactor.redact(unescape(url.pathname)) : ""));
  const ownExtension = pictureExtension.test(given.ext.slice(1)) ? "" : given.ext.slice(1);
  const extension = isText ? ownExtension || "txt" : (detected?.ext.replace("tar.", "") ?? (ownExtension || "bin"));
  const path = `${folder}/${unusedName(given.name || "attachment", extension, names)}`;

  const text = isText ? bytes.toString() : "";
  const redacted = await secrets.redact(text);
  await mkdir(join(root, folder), { recursive: true });
  await writeFile(join(root, path), redacted === text ? bytes : redacted);
  return { path, type: isText ? "text" : (detected?.mime ?? "binary"), bytes: bytes.length };
}

function safeName(path: string): string {
  return (path.split("/").at(-1) ?? "")
    .replace(/[^\p{L}\p{N}._-]+/gu, "-")
    .slice(-60)
    .replace(/^[.-]+/, "");
}

function unusedName(stem: string, extension: string, names: Set<string>): string {
  let name = `${stem}.${extension}`;
  for (let number = 2; names.has(name.toLowerCase()); number++) name = `${stem}-${number}.${extension}`;
  names.add(name.toLowerCase());
  return name;
}
