import { expect, it } from "vitest";
import { textOf } from "./line.ts";
import { table } from "./table.ts";

function draw(rows: string[][], width: number) {
  const columns = [
    { title: "ID", cell: (row: string[]) => row[0]! },
    { title: "NAME", cell: (row: string[]) => row[1]!, minWidth: 4 },
    { title: "EMPTY", cell: () => "" },
    { title: "N", cell: (row: string[]) => row[2]!, alignRight: true },
  ];
  return table(columns, rows, width).map((line) => line.map(textOf).join("").trimEnd());
}

it("aligns by the columns that text takes, not by its length", () => {
  const rows = [
    ["1", "日本語", "5"],
    ["2", "e\u0301👩‍💻", "10"],
  ];
  expect(draw(rows, 80)).toEqual(["ID  NAME     N", "1   日本語   5", "2   e\u0301👩‍💻     10"]);
});

it("cuts only the columns that allow it, and no further than they allow", () => {
  const rows = [["job_123", "日本語の名前", "5"]];
  expect(draw(rows, 18)[1]).toBe("job_123  日本…   5");
  expect(draw(rows, 5)[1]).toBe("job_123  日…   5");
});
