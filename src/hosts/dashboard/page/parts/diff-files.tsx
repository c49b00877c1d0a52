import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { counted } from "../../../../markdown/format-values.ts";
import { FileDiff } from "./file-diff.tsx";
import { splitDiff } from "./split-diff.ts";

const filesAtOnce = 25;
/** Files start unfolded until they add up to this many characters. */
const unfoldedLength = 60_000;

/** A diff may be huge, so only the files that are shown are parsed, and only the unfolded ones are laid out. */
export function DiffFiles({ diff }: { diff: string }): VNode {
  const files = useMemo(() => filesIn(diff), [diff]);
  const [count, setCount] = useState(filesAtOnce);
  return (
    <div class="diff">
      {files.slice(0, count).map((file) => (
        <FileDiff {...file} />
      ))}
      {files.length > count && (
        <button onClick={() => setCount(count + filesAtOnce)}>
          Show more of the {counted(files.length - count, "other file")}
        </button>
      )}
    </div>
  );
}

function filesIn(diff: string): { text: string; startsOpen: boolean }[] {
  let room = unfoldedLength;
  return splitDiff(diff).map((text) => {
    const startsOpen = text.length <= room;
    if (startsOpen) room -= text.length;
    return { text, startsOpen };
  });
}
