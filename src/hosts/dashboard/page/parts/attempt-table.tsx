import type { VNode } from "preact";
import { duration } from "../../../../markdown/format-values.ts";
import type { AttemptView } from "../../api-types.ts";
import { money } from "../display-values.ts";
import { OutcomeBadge } from "./task-badges.tsx";

export function AttemptTable({ attempts }: { attempts: readonly AttemptView[] }): VNode {
  return (
    <div class="card scrolls" role="group" aria-label="Each attempt" tabIndex={0}>
      <table class="numbers">
        <thead>
          <tr>
            {["Agent", "Ending", "Time", "Cost"].map((text) => (
              <th scope="col">{text}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {attempts.map(({ agent, entrant = agent, model, ending, seconds, costUsd }) => (
            <tr>
              <th scope="row">
                {entrant} <span class="faint">{model}</span>
              </th>
              <td>
                <OutcomeBadge outcome={ending} />
              </td>
              <td>{seconds === undefined ? "unknown" : duration(seconds)}</td>
              <td>{costUsd === undefined ? "unknown" : money(costUsd)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
