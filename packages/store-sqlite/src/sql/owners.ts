import type { OwnerRow } from "@belfry/store/internal";
import type { Database } from "./database.ts";

const GET = "SELECT version, deploy FROM belfry_owners WHERE id = ?";
const INSERT = "INSERT OR IGNORE INTO belfry_owners (deploy, version, id) VALUES (?, ?, ?)";
const UPDATE = "UPDATE belfry_owners SET deploy = ?, version = version + 1 WHERE version + 1 = ? AND id = ?";

export function getOwner(db: Database, id: string): OwnerRow | undefined {
  const [row] = db.all<[number, number | null]>(GET, [id]);
  return row && { id, version: row[0], deploy: row[1] };
}

export function writeOwner(db: Database, { id, version, deploy }: OwnerRow): boolean {
  return db.run(version === 1 ? INSERT : UPDATE, [deploy, version, id]) > 0;
}
