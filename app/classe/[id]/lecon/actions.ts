"use server";

import { action } from "@/app/action";
import { cellInput, runCell } from "@/server/lessons/run-cell";

export const runCellAction = action(cellInput, runCell);
