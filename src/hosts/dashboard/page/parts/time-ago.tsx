import type { VNode } from "preact";
import { timeAgo } from "../display-values.ts";

export function TimeAgo({ time }: { time: string }): VNode {
  return (
    <time dateTime={time} title={new Date(time).toLocaleString()}>
      {timeAgo(time)}
    </time>
  );
}
