import { Refusal } from "@/domain/refusal";
import { isUniqueViolation } from "../db/client";

/** For `.catch` on a write of an address: the unique key decides, so two requests at once cannot both win. */
export function refuseTakenAddress(advice = ""): (error: unknown) => never {
  return (error) => {
    throw isUniqueViolation(error)
      ? new Refusal("conflict", `Un compte existe déjà pour cette adresse. ${advice}`.trim())
      : error;
  };
}
