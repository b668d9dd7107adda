// Writes jobs without a pause until it is killed, and tells its parent of each one that was acknowledged.
// It is started 200 times, so it is plain JavaScript and loads only the store.
import { backendOf } from "@belfry/store/internal";
import { fileStore } from "@belfry/store-file";

const [path, label, template] = process.argv.slice(2);
const backend = backendOf(fileStore({ path }));

for (let serial = 0; ; serial++) {
  const id = `job_${label}_${serial}`;
  if (await backend.commit({ insert: [{ ...JSON.parse(template), id }] })) process.send(id);
}
