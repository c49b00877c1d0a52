/**
 * Reads Git's output by lines, which only a line feed ends: `readline` would also cut at a carriage return in a file's
 * text. It awaits each chunk and not each line, since a patch can have many millions.
 */
export async function eachLine(output: AsyncIterable<Buffer>, onLine: (line: string) => void): Promise<void> {
  const decoder = new TextDecoder();
  let pending = "";
  for await (const chunk of output) {
    const lines = decoder.decode(chunk, { stream: true }).split("\n");
    lines[0] = pending + lines[0];
    pending = lines.pop() ?? "";
    for (const line of lines) onLine(line);
  }
}
