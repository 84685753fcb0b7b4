// The containers and encodings that come before the C++ readers. These need no browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { gzipSync } from "node:zlib";
import { ARCHIVE_DEPTH, ARCHIVE_MEMBERS, CELLS, FILE_BYTES } from "../../web/src/import/files.ts";
import { Unpacker } from "../../web/src/import/unpack.ts";
import { MOST_STEPS } from "../../web/tools/course/compile.ts";

const fixture = (name) => readFileSync(`tests/formats/import/fixtures/${name}`);

async function unpacked(bytes, name = "file") {
  const unpacker = new Unpacker();
  await unpacker.add({ name, bytes: new Uint8Array(bytes) });
  return unpacker;
}

const textOf = async (bytes) => Buffer.from((await unpacked(bytes)).files[0].bytes).toString();

test("text arrives as the same UTF-8 from any encoding", async () => {
  const text = "größe;art\n1,5;Käfer\n2;Möwe\n";
  const utf16 = () => Buffer.from(`\ufeff${text}`, "utf16le");
  const forms = [`\ufeff${text}`, text.normalize("NFD"), Buffer.from(text, "latin1"), utf16(), utf16().swap16()];
  for (const form of [...forms, gzipSync(text)]) assert.equal(await textOf(Buffer.from(form)), text);
  assert.equal(await textOf(Buffer.from("x₁,m²\n１２．５,1\n")), "x₁,m²\n12.5,1\n");
});

test("a workbook's fullest sheet becomes CSV", async () => {
  assert.match(
    await textOf(fixture("trees.xlsx")),
    /"height, m","species"\n2024-03-01\S*,1\.234,"oak"\n\S*,,"the ""elm"""/,
  );
  assert.match((await unpacked(fixture("trees.xlsx"))).notes[0], /“Trees”, is read\. Not used: “About”/);
  await assert.rejects(unpacked(fixture("stray.xlsx")), /stray cell/);
});

test("an archive gives its members, or says that it is damaged", async () => {
  const whole = fixture("pair.npz");
  const { files } = await unpacked(whole);
  assert.deepEqual(
    files.map(({ name }) => name),
    ["x_train.npy", "y_train.npy"],
  );
  await assert.rejects(unpacked(whole.subarray(0, 200)), /cut short, damaged/);
  await assert.rejects(unpacked(whole.with(120, whole[120] ^ 1)), /cut short, damaged/);
  await assert.rejects(unpacked(gzipSync("a,b\n1,2\n").subarray(0, -5)), /cut short, damaged/);
});

test("an archive that unpacks past the limit is refused", async () => {
  const zip = Buffer.from(fixture("pair.npz"));
  const sizeField = zip.indexOf("PK\x01\x02") + 24;
  zip.writeUInt32LE(FILE_BYTES + 1, sizeField);
  await assert.rejects(unpacked(zip), /unpacks to more than 500 MB/);
  zip.writeUInt32LE(10, sizeField);
  await assert.rejects(unpacked(zip), /damaged/);
});

test("the limits are those of the C++", () => {
  const header = readFileSync("src/model/limits.h", "utf8").replaceAll("'", "");
  const copies = {
    kFileBytes: FILE_BYTES,
    kCells: CELLS,
    kArchiveMembers: ARCHIVE_MEMBERS,
    kArchiveDepth: ARCHIVE_DEPTH,
    kLessonSteps: MOST_STEPS,
  };
  for (const [name, copy] of Object.entries(copies)) {
    assert.equal(copy, Number(header.match(` ${name} = (\\d+);`)[1]), name);
  }
});
