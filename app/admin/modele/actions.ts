"use server";

import { z } from "zod";
import { action } from "@/app/action";
import { modelSettingsInput } from "@/domain/agents/model-settings";
import { removeModel } from "@/server/models/remove-model";
import { saveModel } from "@/server/models/save-model";
import { tryModel } from "@/server/models/try-model";

export const saveModelAction = action(modelSettingsInput, saveModel);
export const removeModelAction = action(z.unknown(), removeModel);
export const tryModelAction = action(z.unknown(), tryModel);
