/** Runs a step that makes a file, a folder or a link. Gives false if that exists, so only one of several processes wins. */
export function createIfNew(create: () => void): boolean {
  try {
    create();
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}
