/** One part of a brief. */
export interface BriefSection {
  /** In aid's words: what this is and who wrote it. */
  heading: string;
  /** Only an issue or a pull request has one. */
  title?: string;
  text: string;
  /** As GitHub renders it. */
  html?: string;
  /** Whose words these are. Only a writer's links are followed. */
  from: "writer" | "outsider" | "agent" | "aid";
  /** What the change's author says of it, or is told to do. */
  isHiddenFromAuditors?: boolean;
}

/** A section that has a place in the conversation. */
export interface Post extends BriefSection {
  at: string;
  /** Orders the posts of one second. */
  id: number;
  /** It is the request in hand. */
  isRequest?: boolean;
}

export function byPerson(login: string, isWriter: boolean): string {
  return `by ${login} (${isWriter ? "a maintainer" : "not a maintainer"})`;
}

export function byAgent(what: string, text: string): BriefSection {
  return { heading: `${what} (an agent's words, not a maintainer's)`, text, from: "agent" };
}

export function inTimeOrder<Item extends Post>(posts: readonly Item[]): Item[] {
  return posts.toSorted((one, other) => Date.parse(one.at) - Date.parse(other.at) || one.id - other.id);
}
