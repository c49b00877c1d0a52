import type { VNode } from "preact";
import { useContext, useEffect, useMemo, useRef, useState } from "preact/hooks";
import { ConnectionContext } from "../data/connection.ts";
import { type Query, setFilter } from "../hash-address.ts";

interface FieldProps {
  label: string;
  /** Its name in the address. */
  name: string;
  query: Query;
}

const typingPauseMs = 200;
const mostSuggestions = 50;

export function SelectFilter({ label, name, query, options }: FieldProps & { options: string[][] }): VNode {
  const value = query[name] ?? "";
  // An address may name a value that the list lacks, and the field must not hide that filter.
  const all = options.some(([each]) => each === value) ? options : [...options, [value]];
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={({ currentTarget }) => setFilter(name, currentTarget.value)}>
        {all.map(([each, text = each]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A text field with suggestions, since nobody can pick from a list of a thousand. */
export function RepositoryFilter({ query }: { query: Query }): VNode | null {
  const repositories = useContext(ConnectionContext).status?.repositories ?? [];
  if (repositories.length < 2 && !query.repository) return null;
  return <TextFilter label="Repository" name="repository" placeholder="All" query={query} choices={repositories} />;
}

/** Applies in a pause of the typing. With `choices`, part of a name waits for Enter. */
export function TextFilter(props: FieldProps & { placeholder: string; choices?: readonly string[] }): VNode {
  const { label, name, query, placeholder, choices } = props;
  const value = query[name] ?? "";
  const [text, setText] = useState(value);
  const applied = useRef(value);
  const timer = useRef(0);

  // Only a change from elsewhere, such as Back, may overwrite what is being typed.
  useEffect(() => {
    if (value !== applied.current) setText((applied.current = value));
  }, [value]);
  useEffect(() => () => clearTimeout(timer.current), []);

  function apply(typed: string): void {
    clearTimeout(timer.current);
    if (typed === applied.current) return;
    // One search is one step for Back, however often its typing paused.
    setFilter(name, typed, { replaces: !choices && applied.current !== "" && typed !== "" });
    applied.current = typed;
  }

  function onInput(typed: string): void {
    setText(typed);
    clearTimeout(timer.current);
    if (!choices || typed === "" || choices.includes(typed))
      timer.current = window.setTimeout(apply, typingPauseMs, typed);
  }

  const suggestions = useMemo(
    () => choices?.filter((choice) => choice.toLowerCase().includes(text.toLowerCase())).slice(0, mostSuggestions),
    [choices, text],
  );
  return (
    <label class={`field ${name}`}>
      <span>{label}</span>
      <input
        type="search"
        value={text}
        placeholder={placeholder}
        list={choices && `${name}-choices`}
        autocomplete="off"
        spellcheck={false}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && apply(currentTarget.value)}
      />
      {suggestions && (
        <datalist id={`${name}-choices`}>
          {suggestions.map((choice) => (
            <option key={choice} value={choice} />
          ))}
        </datalist>
      )}
    </label>
  );
}
