import type { Overrides } from "../../config/load-settings.ts";
import { commandIn, namesIn, profileIn } from "../../config/parse-options.ts";
import type { ProfileOption } from "../../task/profile.ts";
import type { NetworkFlag } from "./local-sandbox.ts";
import type { JsonFlag } from "./terminal.ts";

/** The flags of every command that calls agents. */
export interface AgentFlags extends Partial<Record<ProfileOption, string>>, NetworkFlag, JsonFlag {
  agents?: string;
  race?: boolean;
  /** True when it is given bare. */
  verify?: string | true;
  bg?: boolean;
}

export function overridesIn(flags: AgentFlags): Overrides {
  return {
    agents: namesIn(flags.agents),
    race: flags.race,
    verify: flags.verify === true || commandIn(flags.verify),
    profile: profileIn(flags),
    networkMode: flags.network,
  };
}
