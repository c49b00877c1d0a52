import { labelIt, withIssue } from "../e2e/scenario.ts";
import type { Figure } from "./figure.ts";
import { benched, median, processorSeconds, reportingTime, verified } from "./measure.ts";
import { testOutputs } from "./test-output.ts";

const megabytes = 100;

export async function measure(): Promise<Figure[]> {
  const quiet = await medianOfThree("");
  const figures: Figure[] = [];
  for (const [name, sample] of Object.entries(testOutputs)) {
    const value = megabytes / ((await medianOfThree(sample)) - quiet);
    figures.push({ name: `A check prints ${megabytes} MB: ${name}`, value, unit: "MB/s", atLeast: 30 });
  }
  return figures;
}

async function medianOfThree(sample: string) {
  return median([await taskThatPrints(sample), await taskThatPrints(sample), await taskThatPrints(sample)]);
}

/** aid's own processor time, since the check that prints shares the machine. */
async function taskThatPrints(sample: string) {
  const times = sample ? Math.ceil((megabytes * 1e6) / Buffer.byteLength(sample)) : 1;
  // The check also runs on the base, where it must print nothing.
  const check = `grep -q hello greeting.txt || exit 0\nfor n in $(seq ${times}); do cat sample.txt; done\n`;
  await using github = await withIssue({
    ...benched,
    files: { "sample.txt": sample, "check.sh": check },
  });
  return processorSeconds((await verified(labelIt(github, { env: reportingTime }))).log);
}
