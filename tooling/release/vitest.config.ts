import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

const isLong = ({ moduleId }: TestSpecification): boolean => /\/(git|tarball)\.test\.ts$/.test(moduleId);

/** A long file that started last would run on alone. */
class LongFilesFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return files.toSorted((a, b) => Number(isLong(b)) - Number(isLong(a)));
  }
}

export default defineConfig({
  test: {
    globalSetup: "tests/setup.ts",
    sequence: { sequencer: LongFilesFirst },
    testTimeout: 600_000,
    hookTimeout: 600_000,
    maxWorkers: 3,
    maxConcurrency: 2,
  },
});
