import type { ReactNode } from "react";
import { MAX_SPREADSHEET_BYTES, SPREADSHEET_TOO_LARGE } from "@/domain/rosters/roster";
import { FilePicker, type FilePickerProps } from "./file-picker";

export function SpreadsheetPicker(props: Omit<FilePickerProps, "limit">): ReactNode {
  return (
    <FilePicker
      {...props}
      limit={{ bytes: MAX_SPREADSHEET_BYTES, refusal: SPREADSHEET_TOO_LARGE }}
    />
  );
}
