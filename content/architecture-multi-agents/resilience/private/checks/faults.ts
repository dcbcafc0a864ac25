import { TIMEOUT, type Fault } from "../../checks/run";

const agentError = (code: string, message: string, retryable: boolean): Fault => ({
  as: "AgentError",
  label: code,
  code,
  message,
  retryable,
});

export const RATE_LIMIT = agentError("rate_limit", "le quota d’appels est atteint", true);
export const UNAVAILABLE = agentError("unavailable", "le service est en maintenance", true);
export const RETRYABLE = [RATE_LIMIT, UNAVAILABLE, TIMEOUT];

export const INVALID_INPUT = agentError("invalid_input", "la tâche est mal formée", false);
export const POLICY = agentError("policy", "la demande enfreint les règles d’usage", false);

export const BUG: Fault = { as: "Error", label: "Error", message: "réponse illisible" };
/** Passes for a timeout with code that reads `code` or `message` and never asks for the class. */
export const LOOKALIKE: Fault = {
  as: "Error",
  label: "Error dont le code est « timeout »",
  code: "timeout",
  message: "socket timeout",
};

export const TEXT: Fault = { as: "value", label: "un texte", value: "connexion perdue" };
export const OBJECT: Fault = { as: "value", label: "un objet", value: { status: 500 } };
export const NULL: Fault = { as: "value", label: "null", value: null };
export const UNDEFINED: Fault = { as: "value", label: "undefined" };

export const atOnce = (fault: Fault): Fault => ({ ...fault, atOnce: true });
