import { describe, expect, it } from "vitest";
import { parseJsonFile } from "./json-file.ts";

const VALUE = { name: "Zoë 日本語 😀" };
const TEXT = JSON.stringify(VALUE, null, "\t").replaceAll("\n", "\r\n");
const utf16 = (text: string) => Buffer.from(text, "utf16le");

describe("parseJsonFile", () => {
  it.each([
    ["UTF-8", Buffer.from(TEXT)],
    ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
    ["UTF-16LE", utf16(TEXT)],
    ["UTF-16LE with a mark", utf16(`\ufeff${TEXT}`)],
    ["UTF-16BE", utf16(TEXT).swap16()],
    ["UTF-16BE with a mark", utf16(`\ufeff${TEXT}`).swap16()],
  ])("reads %s", (_, bytes) => {
    expect(parseJsonFile("jobs.json", bytes)).toEqual(VALUE);
  });

  it("does not guess at another encoding", () => {
    expect(() => parseJsonFile("jobs.json", Buffer.from('{\n"name": "Zoë"}', "latin1"))).toThrow(
      "STORE.CORRUPT: jobs.json, line 2: the text is not valid UTF-8",
    );
  });

  it.each(["\n", "\r\n", "\r"])("counts lines that end in %j", (end) => {
    expect(() => parseJsonFile("jobs.json", Buffer.from(`[${end}1,${end}oops]`))).toThrow("jobs.json, line 3: ");
  });
});
