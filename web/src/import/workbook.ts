// An Excel workbook as CSV, so that one reader deals with every table.
import readWorkbook, { type Row } from "read-excel-file/universal";
import { CELLS, FileError, type NamedBytes } from "./files.ts";
import { encodeText } from "./text.ts";

/** The library fills in every cell up to the furthest, so a small file could ask for any amount of memory. */
function checkExtent({ bytes }: NamedBytes): void {
  let [rows, columns] = [0, 0];
  for (const [, letters = "", row] of new TextDecoder().decode(bytes).matchAll(/\sr=["']([A-Z]*)(\d+)["']/g)) {
    let column = 0;
    for (const letter of letters) column = 26 * column + letter.charCodeAt(0) - 64;
    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, column);
  }
  if (rows * Math.max(columns, 12) > CELLS) {
    throw new FileError(
      `A sheet spans more than ${CELLS.toLocaleString("en")} cells, which is the limit. Look for a stray cell far from the table.`,
    );
  }
}

function csvCell(cell: Row[number]): string {
  if (cell instanceof Date) return cell.toJSON() ?? "";
  return typeof cell === "string" ? `"${cell.replaceAll('"', '""')}"` : String(cell ?? "");
}

const filledCells = (rows: Row[]): number =>
  rows.reduce((count, row) => count + row.filter((cell) => cell !== null).length, 0);

/** The fullest sheet. `members` are the workbook's own, already unpacked and so known to be of a safe size. */
export async function workbookAsCsv(file: NamedBytes, members: NamedBytes[], notes: string[]): Promise<NamedBytes> {
  for (const member of members) if (member.name.endsWith(".xml")) checkExtent(member);
  const sheets = (await readWorkbook(file.bytes))
    .map((sheet) => ({ ...sheet, cells: filledCells(sheet.data) }))
    .filter(({ cells }) => cells > 0)
    .sort((a, b) => b.cells - a.cells);
  const [fullest, ...others] = sheets;
  if (!fullest) throw new FileError("The workbook has no cells with values.");
  if (others.length > 0) {
    const names = others.map(({ sheet }) => `“${sheet}”`).join(", ");
    notes.push(`The fullest sheet, “${fullest.sheet}”, is read. Not used: ${names}.`);
  }
  return { name: file.name, bytes: encodeText(fullest.data.map((row) => row.map(csvCell).join(",")).join("\n")) };
}
