"use server";

import { z } from "zod";
import { action } from "@/app/action";
import { id } from "@/domain/inputs";
import { readCorrige } from "@/server/workspace/read-corrige";

export const readCorrigeAction = action(z.object({ sessionId: id, exerciseId: id }), readCorrige);
