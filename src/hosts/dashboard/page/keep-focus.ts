interface FocusPlace {
  element: HTMLElement;
  taskId?: string;
  section: HTMLElement | null;
}

/** A live update can move or remove the row that has the focus. It then goes to the same task, or to the row's list. */
export function keepFocus(root: HTMLElement): void {
  let last: FocusPlace | undefined;
  root.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLElement)) return;
    const taskId = target.closest<HTMLElement>("[data-task]")?.dataset.task;
    last = { element: target, taskId, section: target.closest("section") };
  });
  document.addEventListener("pointerdown", () => (last = undefined));

  new MutationObserver(() => {
    const { activeElement, body } = document;
    if (!last || (activeElement !== body && activeElement !== last.section)) return;
    const place = last;
    const { element, taskId, section } = place;
    const sameTask = taskId ? root.querySelector<HTMLElement>(`[data-task="${CSS.escape(taskId)}"] a`) : null;
    const next = [element, sameTask, section, root.querySelector("main")].find((each) => each?.isConnected);
    next?.focus({ preventScroll: true });
    // The lists load one by one, so the task may yet show up in another.
    if (next === section) last = place;
  }).observe(root, { childList: true, subtree: true });
}
