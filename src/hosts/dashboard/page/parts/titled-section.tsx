import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

interface Props {
  title: string;
  /** Stands beside the heading. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export function TitledSection({ title, aside, children }: Props): VNode {
  const id = useId();
  return (
    <section aria-labelledby={id} tabIndex={-1}>
      <div class="section-head">
        <h2 id={id}>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
