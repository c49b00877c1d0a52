/** Runs `work` at once. Calls that come meanwhile, or in the pause after it, cost one more run and not one each. */
export function coalesce(work: () => Promise<void>, pauseMs = 0): () => void {
  let isWanted = false;
  let isRunning = false;
  async function drain(): Promise<void> {
    isRunning = true;
    while (isWanted) {
      isWanted = false;
      await work();
      await new Promise((resolve) => setTimeout(resolve, pauseMs));
    }
    isRunning = false;
  }
  return () => {
    isWanted = true;
    if (!isRunning) void drain();
  };
}
